"""A job as far as the offer, which is all that is rolled until the crew says yes."""

from fractions import Fraction
from typing import Any, NamedTuple

from gen.document.identities import Ids
from gen.errors import UserError
from gen.games.job import conditions, hiring, marked, plot, premises, systems
from gen.games.job.address import Asked, kinds_named_in, kinds_wished_for, locate
from gen.games.job.model import Job, Meet, Mission, Patron, Pay, Search
from gen.games.job.premises import Idea
from gen.games.job.story import Story
from gen.games.job.work import Draft, Work
from gen.marks import as_name
from gen.tables.drawing import Entry
from gen.tables.roller import Drawn, Roller

_SCORES = (None, "break-in", "event", "race")  # The shapes that need no patron.


class Wishes(NamedTuple):
    """A job's options."""

    patron: str | None
    patron_name: str | None
    fixers: int
    monthly_spend: int
    idea: Idea
    site: Asked

    @classmethod
    def of(cls, options: dict[str, Any]) -> "Wishes":
        idea, site = (
            Idea(*(options[name] for name in Idea._fields)),
            Asked(*(options[name] for name in Asked._fields)),
        )
        return cls(options["patron"], options["patron_name"], options["fixers"], options["monthly_spend"], idea, site)


class Accepted(NamedTuple):
    draft: Draft
    premise: Story
    terms: Story | None


def offer(roller: Roller, **options: Any) -> list[str]:
    job = until_the_offer(roller, Ids(), Wishes.of(options))[0]
    return [job.title.upper(), *job.offer]


def until_the_offer(roller: Roller, ids: Ids, wishes: Wishes) -> tuple[Job, Accepted | None]:
    system = systems.adopt(roller, systems.system_named(roller, wishes.site.system))
    row = _patron_row(roller, wishes)
    job = Job(system=system, search=search(roller, wishes.fixers), patron=Patron(roll=row.face or 0, kind=row.text))
    if "marked" in row.row.tags:
        locate(
            roller.under("site"), Ids(), tier_of(roller, job), wishes.site, ()
        )  # To find any mistake in the options.
        roller.forget("site")
        marked.hunt(roller, ids, job)
        write_offer(roller, job)
        return job, None
    drawn = draw_premise(roller, row, wishes.idea, kinds_wished_for(roller, wishes.site))
    named = kinds_named_in(roller, wishes.idea.mission) if wishes.idea.mission else []
    job.site = locate(roller.under("site"), ids, tier_of(roller, job), wishes.site, named or drawn.row.tags)
    job.patron.id = ids.new("person")
    draft, terms = Draft(job, roller, Work(roller.under("site"), ids, job.site)), None
    hiring.name_patron(roller, job.patron, wishes.patron_name)
    premise = new_mission(draft, drawn)
    hiring.give_motive(draft.named, job.patron, row)
    if "rumor" in row.row.tags:
        job.resale = hiring.base_pay(tier_of(roller, job), wishes.monthly_spend)
        job.source = roller.draw("source", "job/rumor-source").text
    else:
        set_pay(draft, hiring.base_pay(tier_of(roller, job), wishes.monthly_spend))
        job.meet, terms = hiring.set_meet(roller, Meet()), conditions.new_condition(draft)
    write_offer(roller, job)
    return job, Accepted(draft, premise, terms)


def _patron_row(roller: Roller, wishes: Wishes) -> Entry:
    """Whoever asks for a job of some sort, or from somebody, gets one."""
    idea = wishes.idea
    asked = any(idea) or any((wishes.patron_name, wishes.site.owner, wishes.site.site_name))
    unfit = ["!marked"] if asked else []
    if idea.is_own or wishes.patron_name or idea.shape not in _SCORES:
        unfit.append("!rumor")
    row = hiring.patron_row(roller, wishes.patron, unfit)
    if asked and "marked" in row.row.tags:
        raise UserError(f"On --patron {wishes.patron} there is no job, so the options for one do not apply.")
    return row


def search(roller: Roller, fixers: int) -> Search:
    return hiring.look_for_work(fixers, roller.stream("search"))


def tier_of(roller: Roller, job: Job) -> Entry:
    return roller.at_face("tier", "job/tier", job.patron.roll // 10 + job.patron.roll % 10)


def set_pay(draft: Draft, base: int) -> None:
    draft.job.pay = hiring.pay(draft.roller, base)
    set_fixers_cut(draft, draft.job.pay)


def set_fixers_cut(draft: Draft, pay: Pay) -> None:
    is_owed = draft.job.search.through_fixer and "fixer" not in draft.patron_row.row.tags
    pay.fixer_percent = draft.roller.lookup("job/figure", "fixer cut").number("percent") if is_owed else 0
    pay.fixer_cut = round(Fraction(pay.offered * pay.fixer_percent, 100))


def draw_premise(roller: Roller, patron: Entry, idea: Idea, kinds: list[str]) -> Drawn:
    tags = patron.row.tags
    wishes: list[list[str]] = [
        ["score"] if "rumor" in tags else [],
        kinds,
        [tag for tag in premises.SPHERES if tag in tags],
    ]
    return premises.premise(roller, idea, [some for some in wishes if some])


def new_mission(draft: Draft, drawn: Drawn) -> Story:
    job = draft.job
    premise = plot.cast_premise(draft.work, draft.named.under("mission"), drawn)
    entry = premise.entry
    job.title, text = entry["title"], entry.text
    if "rumor" in draft.patron_row.row.tags:
        text = entry["score"] or f"It would be worth somebody’s while to {text}."
    entity = job.mission.id or draft.work.ids.new("fact")
    job.mission = Mission(id=entity, kind=entry["mission"], shape=draft.work.site.shape, text=text)
    job.mission.deadline, job.mission.occasion = entry["deadline"], entry["occasion"]
    return premise


def write_offer(roller: Roller, job: Job) -> None:
    """From what the job now holds."""
    weeks = roller.given(weeks=str(job.search.weeks)).at_face("search.text", "job/weeks", job.search.weeks).text
    if job.marked or not (site := job.site):
        job.offer = [weeks, *_said(roller.given(sign=job.marked.sign if job.marked else ""), "marked")]
        return
    patron, work = job.patron, Work(roller, Ids(), site)
    name = as_name(patron.id, patron.name)
    words = {"patron": name, "role": patron.role, "manner": patron.manner, "perk": patron.perk}
    words |= {"mission": job.mission.text, "deadline": f"{job.mission.deadline} {job.mission.occasion}".strip()}
    roller = work.named.given(**words, kind=site.noun or site.kind)
    job.quoted = [job.pay.offered, job.pay.fixer_cut] if job.pay else [job.resale or 0, 0]
    roller = roller.given(pay=f"{job.quoted[0]:,}", cut=f"{job.quoted[1]:,}")
    if job.pay and job.meet:
        roller = roller.given(meet=job.meet.place, condition=job.condition)
        said = [*_said(roller, "patron"), *(_said(roller, "cut") if job.pay.fixer_cut else ())]
        if job.meet.reaction.effect:
            said.append(f"{name} {job.meet.reaction.effect}")
    else:
        said = _said(roller.given(source=job.source), "rumor")
    job.offer = [f"{weeks} {said[0]}", *said[1:], *(line.text for line in job.past if line.public)]


def _said(roller: Roller, case: str) -> list[str]:
    return [" ".join(line.split()) for line in roller.lookup("job/wording", case).texts("lines")]
