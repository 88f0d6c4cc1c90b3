"""The patron's condition, which is part of the offer and so is drawn before there is a building."""

from gen.games.job import story
from gen.games.job.story import Story
from gen.games.job.work import Draft
from gen.tables.roller import Drawn

_SHUT = ("break-in", "extraction", "race")


def drawn_to_fit(draft: Draft, path: str, table: str, *tags: str) -> Drawn:
    """A row that is true of this shape of job and this form of building."""
    site = draft.work.site
    unfit = [] if site.shape in _SHUT else ["!if-shut"]
    if site.form and "vehicle" in draft.roller.lookup("job/form", site.form).row.tags:
        unfit.append("!if-street")
    draft.roller.forget(path)
    return draft.roller.drawn(path, table, prefer=[*unfit, *tags])


def new_condition(draft: Draft) -> Story:
    story.withdraw(draft.work, "condition")
    drawn = drawn_to_fit(draft, "condition", "job/condition", "siege" if draft.work.site.shape == "siege" else "!siege")
    terms = story.cast(draft.work, draft.named.under("condition"), drawn, "condition")
    draft.job.condition = terms.entry.text
    return terms
