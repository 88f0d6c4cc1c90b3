"""What a premise adds to a job once there is a building, and changing it for another."""

from gen.games.job import complications, conditions, offer, plot, rerolling, shapes
from gen.games.job.offer import Wishes
from gen.games.job.story import Story
from gen.games.job.work import Draft


def tell_the_rest(draft: Draft, premise: Story) -> None:
    patron = draft.job.patron
    shapes.give_shape(draft.work, premise, draft.job.mission)
    was_the_premises, patron.motive_is_the_premises = patron.motive_is_the_premises, bool(premise.entry["motive"])
    if patron.motive_is_the_premises:
        patron.secret = premise.entry["motive"]
    elif was_the_premises:
        held = draft.roller.held("patron.motive")
        patron.secret = draft.named.filled(held)["secret"] if held else ""


def change_mission(draft: Draft, wishes: Wishes, *, keeping_names: bool = False) -> None:
    """In the same building. What was drawn to fit the last one is drawn again."""
    work, shape = draft.work, draft.work.site.shape
    # A site from format 1 has no approaches for another shape to be played on.
    idea = wishes.idea if work.site.approaches else wishes.idea._replace(shape="break-in")
    vacated = plot.withdraw_premise(work)
    premise = offer.new_mission(draft, offer.draw_premise(draft.roller, draft.patron_row, idea, [work.site.kind]))
    rerolling.restage(work, premise, vacated, keeping_names=keeping_names)
    tell_the_rest(draft, premise)
    complications.new_twist(draft)
    if work.site.shape != shape:
        complications.new_betrayal(draft)
    if draft.job.pay and "siege" in {shape} ^ {work.site.shape}:
        complications.impose(draft, conditions.new_condition(draft))
    rerolling.follow_up(work)
