"""What is rolled apart from the premise, and has to fit it: the condition, the twist and the patron's cheating."""

from gen.games.job import approaches, story
from gen.games.job.conditions import drawn_to_fit
from gen.games.job.model import Approach, Betrayal, Job, Twist
from gen.games.job.passes import source
from gen.games.job.story import Story
from gen.games.job.work import Draft
from gen.tables.model import name_key


def impose(draft: Draft, terms: Story) -> None:
    job, entry = draft.job, terms.entry
    story.stage(draft.work, terms)
    job.terms.hits, job.terms.effect = name_key(entry["hits"]), entry["effect"]
    job.terms.closes = entry["closes"].lower() in ("true", "yes")


def mark_approach(job: Job) -> None:
    """The one that the condition names, or else that has most of what it names. Failing that, the front."""
    if not job.site or not job.condition or not job.site.approaches:
        return
    hits = job.terms.hits
    patrol = job.site.guards.id  # It is met everywhere, so a watcher has to be a camera.

    def fit(one: Approach) -> tuple[bool, int]:
        return one.kind == hits, sum(met.kind == hits and met.id != patrol for met in one.obstacles)

    hit = max(job.site.approaches, key=fit)
    for one in job.site.approaches:
        one.closed, one.condition = (job.terms.closes, job.terms.effect) if one is hit else (False, "")
    job.terms.approach = hit.name


def settle_approaches(draft: Draft) -> None:
    """After anyone has come or gone."""
    mark_approach(draft.job)
    approaches.replan(draft.work)
    mark_approach(draft.job)


def new_twist(draft: Draft) -> None:
    job = draft.job
    drawn = drawn_to_fit(draft, "twist", "job/twist", f"any/{draft.work.site.goal.kind}/untagged")
    row = story.bring_in(draft.work, draft.named.under("twist"), drawn, "twist").entry
    told_by = job.twist.source if job.twist.source.who else source(draft.work, "twist", draft.roller)
    entity = job.twist.id or draft.work.ids.new("fact")
    job.twist = Twist(id=entity, text=row.text, tell=row["tell"], warning=row["warning"], source=told_by)


def new_betrayal(draft: Draft) -> None:
    job = draft.job
    draft.roller.forget("betrayal")
    story.withdraw(draft.work, "betrayal")
    job.betrayal = None
    if job.pay and job.pay.betrayal:
        drawn = drawn_to_fit(draft, "betrayal", "job/betrayal")
        row = story.bring_in(draft.work, draft.named.under("betrayal"), drawn, "betrayal").entry
        job.betrayal = Betrayal(text=row.text, tells=row.texts("tells"), counter=row["counter"])
