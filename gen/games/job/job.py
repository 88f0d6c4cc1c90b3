"""The job sheet."""

import re
from collections.abc import Sequence
from typing import Any

from gen.document.identities import Ids
from gen.document.parts import only
from gen.games.job import (
    complications,
    conditions,
    figures,
    handout,
    hiring,
    marked,
    offer,
    passes,
    people,
    pitch,
    rebuilding,
    remembering,
    rerolling,
    restaging,
    site,
    systems,
)
from gen.games.job.listing import job_world
from gen.games.job.model import JOB_HOMES, Job, read
from gen.games.job.offer import Wishes
from gen.games.job.work import Draft, Work
from gen.games.sheet import Reroll
from gen.games.stored import Data, saved
from gen.tables.roller import Roller
from gen.worlds.model import World

HOMES = JOB_HOMES
MODEL = Job
edit_number, settled = figures.edit_number, figures.settled
_QUOTED = ("search", "marked", "patron", "mission", "pay", "meet", "condition", "terms", "source")  # By the offer.


def generate(roller: Roller, ids: Ids, **options: Any) -> Data:
    wishes = Wishes.of(options)
    job, accepted = offer.until_the_offer(roller, ids, wishes)
    if accepted:
        draft, premise, terms = accepted
        building = passes.stock(draft.work, premise, wishes.site, job.system.rule)
        restaging.tell_the_rest(draft, premise)
        job.patron.source = passes.source(draft.work, "patron", roller)
        if terms:
            complications.impose(draft, terms)
        complications.new_twist(draft)
        complications.new_betrayal(draft)
        passes.open_for_the_night(draft.work, building)
        complications.settle_approaches(draft)
    return saved(job)


def reroll(data: Data, asked: Reroll) -> tuple[Data, Data] | None:
    job, steps, wishes = read(data, Job), asked.path.split("."), Wishes.of(asked.options)
    before, roller = saved(job), asked.roller
    systems.adopt(roller, job.system)
    work = Work(roller.under("site"), asked.ids, job.site, asked.own, asked.successors) if job.site else None
    if past := asked.options.get("past"):
        remembering.remember(roller, job, work, wishes, past)
        return before, saved(job)
    called = {who.id: who.name for who in remembering.everyone_in(job)}
    if steps[0] in ("dice", "tier") or steps in (["patron", "roll"], ["patron", "kind"], ["site", "kind"], ["marked"]):
        roller.forget()
        same_dice = {"patron": str(job.patron.roll)} if steps[0] in ("site", "marked") else {}
        after = generate(roller, asked.ids, **asked.options | same_dice)
        fixed = wishes.site.kind if steps[0] == "site" else not same_dice and wishes.patron
        return before, before if fixed else after
    if steps[0] in _QUOTED:
        # Set against the offer as it would be written, the game master's own lines stand out and are kept.
        offer.write_offer(roller, job)
        before["offer"] = job.offer
    if steps[0] == "search":
        job.search.weeks = offer.search(roller, wishes.fixers).weeks
    elif work:
        draft = Draft(job, roller, work)
        if not _reroll(draft, steps, wishes):
            return None
        if work.site.approaches:
            complications.settle_approaches(draft)
    elif steps[0] != "marked" or not job.marked or not marked.reroll(roller, job, job.marked, steps[1:]):
        return None
    remembering.forget_recast(job, called)
    if steps[0] in _QUOTED:
        offer.write_offer(roller, job)
    return before, saved(job)


def _reroll(draft: Draft, steps: Sequence[str], wishes: Wishes) -> bool:
    job, roller, work = draft
    match steps:
        case ["site"]:
            for part in ("name", "owner", "look", "cover", "staff", "chief", "guards"):
                rerolling.reroll(work, [part], wishes.site)
            rebuilding.rebuild(work, wishes.site, "site")
            rerolling.reroll(work, ["hazard"], wishes.site)
        case ["site", "things", index, *_] if (source := work.site.things[int(index)].source) in ("twist", "betrayal"):
            return _reroll(draft, [source], wishes)
        case ["site", *inner]:
            return rerolling.reroll(work, inner, wishes.site)
        case ["mission", *_]:
            restaging.change_mission(draft, wishes)
        case ["twist", "source", *_] | ["legwork", "twist"]:
            job.twist.source = passes.source(work, "twist", roller)
        case ["patron", "source", *_] | ["legwork", "patron"]:
            job.patron.source = passes.source(work, "patron", roller)
        case ["twist", *_]:
            complications.new_twist(draft)
        case ["betrayal", *_] if job.betrayal:
            complications.new_betrayal(draft)
        case _:
            return _in_offer(draft, steps, wishes)
    return True


def _in_offer(draft: Draft, steps: Sequence[str], wishes: Wishes) -> bool:
    job, roller, _ = draft
    match steps:
        case ["patron"]:
            hiring.name_patron(roller, job.patron, wishes.patron_name)
            hiring.give_motive(draft.named, job.patron, draft.patron_row)
        case ["patron", "name"]:
            job.patron.name = wishes.patron_name or people.name(roller.under("patron"))
        case ["patron", "alignment", *_]:
            job.patron.alignment = people.alignment(roller.under("patron"))
        case ["patron", "manner"]:
            job.patron.manner = roller.draw("patron.manner", "job/manner").text
        case ["patron", "motive" | "role" | "perk" | "secret" as part]:
            job.patron.motive_is_the_premises &= part in ("role", "perk")
            hiring.give_motive(draft.named, job.patron, draft.patron_row)
        case ["pay", *_] if job.pay:
            roller.forget("pay")
            offer.set_pay(draft, job.pay.base)
            complications.new_betrayal(draft)
        case ["meet", *inner] if job.meet:
            hiring.set_meet(roller, job.meet, inner[:1])
        case ["condition" | "terms", *_] if job.pay:
            complications.impose(draft, conditions.new_condition(draft))
        case ["source"] if job.source:
            job.source = roller.draw("source", "job/rumor-source").text
        case _:
            return False
    return True


def edited(data: Data, path: str, old: str, new: str) -> None:
    """The offer quotes other parts."""
    if old.strip() and path.partition(".")[0] in ("patron", "mission", "meet", "condition", "source", "marked"):
        whole_words = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
        for index, line in enumerate(data["offer"]):
            if found := whole_words.search(line):
                data["offer"][index] = line[: found.start()] + new + line[found.end() :]
                return


def world(data: Data) -> World:
    return job_world(read(data, Job))


def template_names() -> Data:
    from gen.games.job import hunt_page, page

    return site.template_names() | {
        "job_page": page.job_page,
        "hunt_page": hunt_page.hunt_page,
        "moving": hunt_page.MOVING,
    }


def players(data: Data) -> Data:
    job, shown = read(data, Job), only(data, "title", "offer")
    if job.marked or not job.site:
        return shown | {"site": None, "marked": marked.players(job.marked) if job.marked else None}
    public = handout.public_facts(job.site)
    public["leads"] |= {"gossip": job.twist.source.who, "patron": job.patron.source.who}
    public |= {"shape": job.mission.shape, "set_up": pitch.set_up(job)}
    public["covers"] = [cover.name for cover in job.mission.covers]
    return shown | {"marked": None, "site": public}


def names(data: Data) -> dict[str, str]:
    printed = {"motive": "patron.motive", "weeks": "search"}
    if not data["site"]:
        return printed | {"title": "marked.hunt"} | {name: f"marked.{name}" for name in data["marked"]}
    inner = site.names(data["site"]) | dict.fromkeys(("title", "story", *site.PREMISE_PARTS), "")
    for name in [*data["site"], *inner]:
        if part := inner.get(name, name):
            printed |= {f"site.{name}": f"site.{part}"} | ({} if name in data else {name: f"site.{part}"})
    parts = [name for part in site.PREMISE_PARTS for name in (part, f"site.{part}")]
    return printed | dict.fromkeys(("title", "premise", *parts), "mission") | {"buyer": "patron"}
