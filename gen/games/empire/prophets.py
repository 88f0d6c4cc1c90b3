"""What the players hold: ready Prophets, the questions that make one, and the mat."""

from gen.games.drafting import Draft
from gen.games.empire.model import Evening, Mat, Prophet, Rung
from gen.games.empire.plotting import name_person
from gen.games.reference import Rule
from gen.marks import as_name
from gen.tables.drawing import Entry
from gen.tables.roller import Roller

_SKILLS, _TIES = 2, 2


def make(draft: Draft, evening: Evening, count: int) -> None:
    if not draft.asked:
        evening.prophets = [Prophet(id=draft.ids.new("person"), skills=[""] * _SKILLS) for _ in range(count)]
    seats = [(draft.at(f"prophets.{index}"), who) for index, who in enumerate(evening.prophets)]
    vice = ("habit", "habit") if _is_sober(draft.roller) else ("drugs", "drug")
    for seat, who in seats:
        if seat.due("name"):
            who.name = name_person(seat.roller, evening)
        for part, table in (*((one, one) for one in ("look", "clothes", "book", "keepsake", "job")), vice):
            if seat.due(part):
                setattr(who, part, seat.roller.text(part, f"empire/{table}"))
        who.skills = [_redone(seat, f"skills.{n}", "empire/skill", old) for n, old in enumerate(who.skills)]
    for index, (seat, who) in enumerate(seats):
        who.ties = who.ties if draft.asked else [""] * min(_TIES, count - 1)
        for number, old in enumerate(who.ties):
            other = evening.prophets[(index + number + 1) % len(seats)]
            named = seat.given(other_prophet=as_name(other.id, other.name))
            who.ties[number] = _redone(named, f"ties.{number}", "empire/tie", old)


def _redone(seat: Draft, part: str, table: str, old: str) -> str:
    return seat.roller.text(part, table) if seat.due(part) else old


def _is_sober(roller: Roller) -> bool:
    return "!drugs" in roller.journal.banned


def _worded(roller: Roller, row: Entry, usual: str) -> str:
    return row["sober"] if _is_sober(roller) and row["sober"] else usual


def rules(roller: Roller, table: str) -> list[Rule]:
    return [Rule(row.text, _worded(roller, row, row["rule"]), sorted(row.row.tags)) for row in roller.rows(table)]


def mat(roller: Roller) -> Mat:
    def asked(tag: str) -> list[str]:
        return [_worded(roller, row, row.text) for row in roller.rows("empire/question") if tag in row.row.tags]

    rungs = [Rung(row.row.faces[0][0], row.text) for row in roller.rows(roller.dice_table("empire/step").name)]
    return Mat(asked("raise"), asked("lower"), sorted(rungs, key=lambda rung: -rung.face))
