"""Named people, and the numbers needed to fight them."""

from typing import TypeVar

from gen.games.job.model import Alignment, Fighter, Guards, Person
from gen.games.reference import Rule, printed_rules
from gen.tables.drawing import Entry
from gen.tables.model import name_key
from gen.tables.roller import Roller

F = TypeVar("F", bound=Fighter)
_OWN_RULE = "Sneak, talk, fight"  # The one that a system words for itself.


def name(roller: Roller) -> str:
    roller.forget("name")
    return roller.text("name", "names/person")


def alignment(roller: Roller, leans: str = "") -> Alignment:
    """`leans` is the allegiance that their row gives them, if it does."""
    row = roller.draw("alignment", "job/alignment", prefer=[leans] if leans else [])
    return Alignment(code=row.text, text=row["means"], plain=row["plain"], sway=row["sway"])


def person(roller: Roller, entity: str, grade: str, leans: str = "") -> Person:
    return armed(roller, Person(id=entity, name=name(roller), alignment=alignment(roller, leans)), grade)


def armed(roller: Roller, who: F, grade: str) -> F:
    """Under 2d6 the numbers come from job/stats. Any other system has a line of its own for each grade."""
    words = roller.journal.words
    if "currency" in words:
        who.line = words.get(f"{name_key(grade)}-stats") or words["guard-stats"]
    else:
        row = roller.lookup("job/stats", grade)
        who.hp, who.armour, who.damage = row["hp"], row["armour"], row["damage"]
    return who


def occupy(who: Person | Guards, doing: str, row: Entry) -> None:
    who.doing, who.wants, who.offers = doing, row["wants"], row["offers"]


def wound(roller: Roller) -> str:
    """What black ice does."""
    return roller.journal.words.get("serious-harm") or roller.lookup("job/stats", "black ice")["damage"]


def rules(roller: Roller, own_rule: str = "") -> list[Rule]:
    crew_hp = roller.lookup("job/stats", "crew")["hp"]
    found = [Rule(**rule) for rule in printed_rules(roller.given(crew_hp=crew_hp, wound=wound(roller)), "job/rule")]
    for rule in (rule for rule in found if own_rule and rule.name == _OWN_RULE):
        rule.text = own_rule
    return found


def stats(who: Fighter) -> str:
    armour = f", {who.armour}\xa0armour" if who.armour and who.armour != "0" else ""
    return who.line or f"{who.hp}\xa0HP{armour}, {who.damage}\xa0dmg"


def allegiance(who: Person) -> str:
    return who.alignment.plain or who.alignment.code
