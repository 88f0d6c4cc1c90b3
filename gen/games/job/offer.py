"""A job as far as the offer, which is all that is rolled until the crew says yes."""

from typing import Any, NamedTuple

from gen.document.identities import Ids
from gen.games.job import hiring, marked, story
from gen.games.job.address import Asked, locate
from gen.games.job.model import Job, Meet, Mission, Patron, Search
from gen.games.job.story import Story
from gen.games.job.work import Work
from gen.marks import as_name
from gen.tables.drawing import Entry
from gen.tables.roller import Roller


class Terms(NamedTuple):
    """A job's options."""

    patron: str | None
    fixers: int
    monthly_spend: int
    site: Asked

    @classmethod
    def of(cls, patron: str | None, fixers: int, monthly_spend: int, **others: Any) -> "Terms":
        return cls(patron, fixers, monthly_spend, Asked(**others))


class Draft(NamedTuple):
    job: Job
    roller: Roller  # At the top of the document.
    work: Work

    @property
    def named(self) -> Roller:
        return self.roller.given(patron=as_name(self.job.patron.id, self.job.patron.name), **self.work.names)

    @property
    def patron_row(self) -> Entry:
        return self.roller.at_face("dice", "job/patron", self.job.patron.roll)


def offer(roller: Roller, **options: Any) -> list[str]:
    job = until_the_offer(roller, Ids(), Terms.of(**options))[0]
    return [job.title.upper(), *job.offer]


def until_the_offer(roller: Roller, ids: Ids, terms: Terms) -> tuple[Job, tuple[Draft, Story] | None]:
    row = hiring.patron_row(roller, terms.patron)
    job = Job(search=search(roller, terms.fixers), patron=Patron(roll=row.face or 0, kind=row.text))
    site = locate(roller.under("site"), ids, tier_of(roller, job), terms.site)
    if "marked" in row.row.tags:
        marked.hunt(roller, ids, job)
        write_offer(roller, job)
        return job, None
    job.site, job.patron.id = site, ids.new("person")
    draft = Draft(job, roller, Work(roller.under("site"), ids, site))
    hiring.name_patron(roller, job.patron)
    premise = new_mission(draft)
    hiring.give_motive(draft.named, job.patron, row)
    if "rumor" in row.row.tags:
        job.resale = hiring.base_pay(tier_of(roller, job), terms.monthly_spend)
        job.source = roller.draw("source", "job/rumor-source").text
    else:
        set_pay(draft, hiring.base_pay(tier_of(roller, job), terms.monthly_spend))
        job.meet, job.condition = hiring.set_meet(roller, Meet()), draft.named.draw("condition", "job/condition").text
    write_offer(roller, job)
    return job, (draft, premise)


def search(roller: Roller, fixers: int) -> Search:
    return hiring.look_for_work(fixers, roller.stream("search"))


def tier_of(roller: Roller, job: Job) -> Entry:
    return roller.at_face("tier", "job/tier", job.patron.roll // 10 + job.patron.roll % 10)


def set_pay(draft: Draft, base: int) -> None:
    through_fixer = draft.job.search.through_fixer and "fixer" not in draft.patron_row.row.tags
    draft.job.pay = hiring.pay(draft.roller, base, through_fixer=through_fixer)


def new_mission(draft: Draft) -> Story:
    job, tags = draft.job, draft.patron_row.row.tags
    spheres = [tag for tag in ("street", "corp", "state") if tag in tags]
    wanted = [f"{tag}/untagged" for tag in (*spheres, draft.work.site.kind)]
    draft.roller.forget("mission")
    drawn = draft.roller.drawn("mission", "job/premise", prefer=["score", *wanted] if "rumor" in tags else wanted)
    patron = as_name(job.patron.id, job.patron.name)
    premise = story.cast_story(draft.work, draft.roller.under("mission").given(patron=patron), drawn)
    entry = premise.entry
    job.title = entry["title"]
    text = entry["score"] if "rumor" in tags and entry["score"] else entry.text
    job.mission = Mission(
        id=job.mission.id or draft.work.ids.new("fact"), kind=entry["mission"], text=text, deadline=entry["deadline"]
    )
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
    words |= {"mission": job.mission.text, "deadline": job.mission.deadline}
    roller = work.named.given(**words, kind=(work.kind["noun"] if work.kind else "") or site.kind)
    if job.pay and job.meet:
        figures = {"pay": f"{job.pay.offered:,}", "cut": f"{job.pay.fixer_cut:,}"}
        roller = roller.given(**figures, meet=job.meet.place, condition=job.condition)
        said = [*_said(roller, "patron"), *(_said(roller, "cut") if job.pay.fixer_cut else ())]
        if job.meet.reaction.effect:
            said.append(f"{name} {job.meet.reaction.effect}")
    else:
        said = _said(roller.given(source=job.source, pay=f"{job.resale or 0:,}"), "rumor")
    job.offer = [f"{weeks} {said[0]}", *said[1:]]


def _said(roller: Roller, case: str) -> list[str]:
    return [" ".join(line.split()) for line in roller.lookup("job/wording", case).texts("lines")]
