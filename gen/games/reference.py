"""The rules that a sheet prints. They are rows of a table, so that anyone can reword them."""

from msgspec import Struct, field

from gen.data import Data
from gen.games.stored import saved
from gen.tables.roller import Roller


class Rule(Struct):
    name: str = ""
    text: str = ""
    tags: list[str] = field(default_factory=list)


def typed_rules(roller: Roller, table: str) -> list[Rule]:
    return [Rule(row.text, row["rule"], sorted(row.row.tags)) for row in roller.rows(table)]


def printed_rules(roller: Roller, table: str) -> list[Data]:
    return [*map(saved, typed_rules(roller, table))]


def tagged(rules: list[Data], tag: str) -> list[Data]:
    return [{"name": rule["name"], "text": rule["text"]} for rule in rules if tag in rule["tags"]]


def public_rules(rules: list[Data]) -> list[Data]:
    return tagged(rules, "public")
