"""What a premise brings besides its needs: the objective, the clues, the clock and the aftermath."""

from gen.errors import UserError, nearest
from gen.games.job import premises, story
from gen.games.job.model import Aftermath, Clue, Goal, Step
from gen.games.job.story import PREMISE, Story
from gen.games.job.work import Work
from gen.tables.model import name_key
from gen.tables.roller import Drawn, Roller


def cast_premise(work: Work, roller: Roller, drawn: Drawn) -> Story:
    """The objective is settled first, since the rest of the row may name it."""
    site, was = work.site, work.site.goal
    site.goal = goal = Goal(id=work.ids.new("thing"), text="", room=was.room, kind=premises.kind_of(drawn.row))
    site.shape = premises.shape_of(drawn.row)
    premise = story.cast(work, roller, drawn, PREMISE)
    wanted = next((role for role in premise.roles.values() if role.need.goal), None)
    goal.text = premise.entry["objective"] if "objective" in drawn.row.fields or not wanted else ""
    if wanted and wanted.need.kind == "person":
        goal.person = wanted.id
        if goal.text[:1].isupper():  # The game master's own name for them.
            wanted.name, goal.text = goal.text, ""
        goal.text = goal.text or premise.names[name_key(wanted.need.role)]
    goal.text = goal.text or f"the {wanted.name if wanted else goal.kind}"
    premise.entry = roller.given(**work.names | premise.names).filled(drawn)
    work.successors |= dict.fromkeys(filter(None, (was.id, was.person)), work.names["objective"])
    return premise


def stage_premise(work: Work, premise: Story) -> None:
    site, entry = work.site, premise.entry
    story.stage(work, premise)
    site.goal.finish, site.goal.turns = entry["finish"], entry.number("turns")
    for who in (who for who in site.people if who.id == site.goal.person and who.name not in site.goal.text):
        who.role = site.goal.text
    site.clues = [_clue(work, premise, line) for line in entry.lines("clues")]
    site.clock = [Step(text=line["text"]) for line in entry.lines("clock")]
    site.aftermath = Aftermath(done=entry["after.done"], failed=entry["after.failed"])


def withdraw_premise(work: Work) -> list[str]:
    """Returns the places that it had claimed."""
    claimed = [key for key, room in work.site.everywhere.items() if room.claimed]
    for key in claimed:
        work.site.everywhere[key].claimed, work.site.everywhere[key].scene = False, ""
    for source in (PREMISE, "guest"):
        story.withdraw(work, source)
    return claimed


def room_for(work: Work, premise: Story, role: str) -> str:
    room = premise.room_of(role, work.site.goal.room)
    if role and not room and name_key(role) not in premise.roles:
        cause = f"'at: {role}' is not one of this premise's needs."
        raise UserError(cause, premise.entry.row.place, nearest(role, [*premise.roles, *premise.rooms, "vault"]))
    return room


def _clue(work: Work, premise: Story, line: dict[str, str]) -> Clue:
    holder, used = premise.roles.get(name_key(line["at"])), {clue.room for clue in work.site.clues}
    elsewhere = (
        key for key in premise.roller.stream(f"clues.{line['text']}").shuffled(work.site.rooms) if key not in used
    )
    room = room_for(work, premise, line["at"]) or next(elsewhere)
    return Clue(room=room, about=holder.id if holder else "", text=line["text"])
