"""Named people, and the numbers needed to fight them."""

from gen.games.reference import printed_rules
from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller


def person(roller: Roller) -> Data:
    alignment = roller.draw("alignment", "job/alignment")
    return {
        "name": roller.text("name", "names/person"),
        "alignment": {"code": alignment.text, "text": alignment["means"]},
    }


def bargain(row: Entry) -> Data:
    return {"wants": row["wants"], "offers": row["offers"]}


def stats(roller: Roller, grade: str) -> Data:
    row = roller.lookup("job/stats", grade)
    return {name: row[name] for name in ("hp", "armour", "damage")}


def rules(roller: Roller) -> list[Data]:
    wound = roller.lookup("job/stats", "black ice")["damage"]
    crew_hp = roller.lookup("job/stats", "crew")["hp"]
    return printed_rules(roller.given(crew_hp=crew_hp, wound=wound), "job/rule")
