"""The job sheet."""

from collections.abc import Sequence
from typing import Any

from gen.document.identities import Ids
from gen.document.parts import only
from gen.games.job import complications, handout, hiring, marked, offer, passes, people, rerolling, site, story
from gen.games.job.listing import job_world
from gen.games.job.model import JOB_HOMES, Job, read
from gen.games.job.offer import Draft, Terms
from gen.games.job.work import Work
from gen.games.sheet import Reroll
from gen.games.stored import Data, saved
from gen.tables.roller import Roller
from gen.worlds.model import World

HOMES = JOB_HOMES
MODEL = Job


def generate(roller: Roller, ids: Ids, **options: Any) -> Data:
    terms = Terms.of(**options)
    job, accepted = offer.until_the_offer(roller, ids, terms)
    if accepted:
        draft, premise = accepted
        passes.survey(draft.work, premise, terms.site.size)
        job.mission.secret, job.patron.source = premise.entry["secret"], passes.source(draft.named, "patron")
        complications.new_twist(draft)
        complications.new_betrayal(draft)
    return saved(job)


def reroll(data: Data, asked: Reroll) -> tuple[Data, Data] | None:
    job, steps, terms = read(data, Job), asked.path.split("."), Terms.of(**asked.options)
    before, roller = saved(job), asked.roller
    if steps in (["dice"], ["tier"], ["patron", "roll"], ["patron", "kind"], ["site", "kind"], ["marked"]):
        roller.forget()
        same_dice = {"patron": str(job.patron.roll)} if steps[0] in ("site", "marked") else {}
        after = generate(roller, asked.ids, **asked.options | same_dice)
        fixed = asked.options["kind"] if steps[0] == "site" else not same_dice and terms.patron
        return before, before if fixed else after
    if quoted := steps[0] in ("search", "marked", "patron", "mission", "pay", "meet", "condition", "source"):
        # Set against the offer as it would be written, the game master's own lines stand out and are kept.
        offer.write_offer(roller, job)
        before["offer"] = job.offer
    if steps[0] == "search":
        job.search.weeks = offer.search(roller, terms.fixers).weeks
    elif job.marked:
        if steps[0] != "marked" or not marked.reroll(roller, job, job.marked, steps[1:]):
            return None
    elif not job.site or not _reroll(
        Draft(job, roller, Work(roller.under("site"), asked.ids, job.site, asked.own, asked.successors)), steps, terms
    ):
        return None
    if quoted:
        offer.write_offer(roller, job)
    return before, saved(job)


def _reroll(draft: Draft, steps: Sequence[str], terms: Terms) -> bool:
    job, _, work = draft
    match steps:
        case ["site"]:
            for part in ("name", "owner", "look", "cover", "staff", "chief", "guards"):
                rerolling.reroll(work, [part], terms.site)
            rerolling.rebuild(work, terms.site, "site")
            rerolling.reroll(work, ["hazard"], terms.site)
        case ["site", *inner]:
            return rerolling.reroll(work, inner, terms.site)
        case ["mission", *_]:
            vacated = story.withdraw(work)
            premise = offer.new_mission(draft)
            rerolling.restage(work, premise, vacated)
            job.mission.secret = premise.entry["secret"]
            complications.new_twist(draft)
        case ["twist", "source", *_] | ["legwork", "twist"]:
            job.twist.source = passes.source(draft.named, "twist")
        case ["patron", "source", *_] | ["legwork", "patron"]:
            job.patron.source = passes.source(draft.named, "patron")
        case ["twist", *_]:
            complications.new_twist(draft)
        case ["betrayal", *_] if job.betrayal:
            complications.new_betrayal(draft)
        case _:
            return _in_offer(draft, steps)
    return True


def _in_offer(draft: Draft, steps: Sequence[str]) -> bool:
    job, roller, _ = draft
    match steps:
        case ["patron"]:
            hiring.name_patron(roller, job.patron)
            hiring.give_motive(draft.named, job.patron, draft.patron_row)
        case ["patron", "name"]:
            job.patron.name = people.name(roller.under("patron"))
        case ["patron", "alignment", *_]:
            job.patron.alignment = people.alignment(roller.under("patron"))
        case ["patron", "manner"]:
            job.patron.manner = roller.draw("patron.manner", "job/manner").text
        case ["patron", "motive" | "role" | "perk" | "secret"]:
            hiring.give_motive(draft.named, job.patron, draft.patron_row)
        case ["pay", *_] if job.pay:
            roller.forget("pay")
            offer.set_pay(draft, job.pay.base)
            complications.new_betrayal(draft)
        case ["meet", *inner] if job.meet:
            hiring.set_meet(roller, job.meet, inner[:1])
        case ["condition", *_] if job.pay:
            job.condition = draft.named.draw("condition", "job/condition").text
        case ["source"] if job.source:
            job.source = roller.draw("source", "job/rumor-source").text
        case _:
            return False
    return True


def edited(data: Data, path: str, old: str, new: str) -> None:
    """The offer quotes other parts."""
    if old.strip() and path.partition(".")[0] in ("patron", "mission", "meet", "condition", "source", "marked"):
        data["offer"] = [line.replace(old, new) for line in data["offer"]]


def world(data: Data) -> World:
    return job_world(read(data, Job))


def template_names() -> Data:
    from gen.games.job import page

    return site.template_names() | {"job_page": page.job_page}


def players(data: Data) -> Data:
    job, shown = read(data, Job), only(data, "title", "offer")
    if job.marked or not job.site:
        return shown | {"site": None, "marked": marked.players(job.marked) if job.marked else None}
    public = handout.public_facts(job.site)
    public["leads"] |= {"gossip": job.twist.source.who, "patron": job.patron.source.who}
    return shown | {"marked": None, "site": public}


def names(data: Data) -> dict[str, str]:
    printed = {"motive": "patron.motive", "weeks": "search"}
    if not data["site"]:
        return printed | {"title": "marked.hunt"} | {name: f"marked.{name}" for name in data["marked"]}
    inner = site.names(data["site"]) | {"goal": "", "title": "", "things": ""}
    for name in [*data["site"], *inner]:
        if part := inner.get(name, name):
            printed |= {f"site.{name}": f"site.{part}"} | ({} if name in data else {name: f"site.{part}"})
    return printed | dict.fromkeys(("title", "premise", "goal", "site.goal"), "mission") | {"buyer": "patron"}
