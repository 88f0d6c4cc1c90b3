"""What a job holds that the crew is not told."""

from gen.games.job import passes
from gen.games.job.model import Betrayal, Twist
from gen.games.job.offer import Draft


def new_twist(draft: Draft) -> None:
    job = draft.job
    draft.roller.forget("twist")
    row = draft.named.draw("twist", "job/twist", prefer=[f"any/{draft.work.site.goal.kind}/untagged"])
    source = job.twist.source if job.twist.source.who else passes.source(draft.named, "twist")
    entity = job.twist.id or draft.work.ids.new("fact")
    job.twist = Twist(id=entity, text=row.text, tell=row["tell"], warning=row["warning"], source=source)


def new_betrayal(draft: Draft) -> None:
    job = draft.job
    draft.roller.forget("betrayal")
    job.betrayal = None
    if job.pay and job.pay.betrayal:
        row = draft.named.draw("betrayal", "job/betrayal")
        job.betrayal = Betrayal(text=row.text, tells=row.texts("tells"), counter=row["counter"])
