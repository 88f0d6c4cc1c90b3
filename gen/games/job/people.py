"""Named people, and the numbers needed to fight them."""

from typing import TypeVar

from gen.games.job.model import Alignment, Fighter, Guards, Person, Rule
from gen.games.reference import printed_rules
from gen.tables.drawing import Entry
from gen.tables.roller import Roller

F = TypeVar("F", bound=Fighter)


def name(roller: Roller) -> str:
    roller.forget("name")
    return roller.text("name", "names/person")


def alignment(roller: Roller) -> Alignment:
    row = roller.draw("alignment", "job/alignment")
    return Alignment(code=row.text, text=row["means"])


def person(roller: Roller, entity: str, grade: str) -> Person:
    return armed(roller, Person(id=entity, name=name(roller), alignment=alignment(roller)), grade)


def armed(roller: Roller, who: F, grade: str) -> F:
    row = roller.lookup("job/stats", grade)
    who.hp, who.armour, who.damage = row["hp"], row["armour"], row["damage"]
    return who


def occupy(who: Person | Guards, doing: str, row: Entry) -> None:
    who.doing, who.wants, who.offers = doing, row["wants"], row["offers"]


def rules(roller: Roller) -> list[Rule]:
    wound = roller.lookup("job/stats", "black ice")["damage"]
    crew_hp = roller.lookup("job/stats", "crew")["hp"]
    return [Rule(**rule) for rule in printed_rules(roller.given(crew_hp=crew_hp, wound=wound), "job/rule")]
