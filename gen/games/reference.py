"""The rules that a sheet prints. They are rows of a table, so that anyone can reword them."""

from gen.games.sheet import Data
from gen.tables.roller import Roller


def printed_rules(roller: Roller, table: str) -> list[Data]:
    return [{"name": row.text, "text": row["rule"], "tags": sorted(row.row.tags)} for row in roller.rows(table)]


def tagged(rules: list[Data], tag: str) -> list[Data]:
    return [{"name": rule["name"], "text": rule["text"]} for rule in rules if tag in rule["tags"]]


def public_rules(rules: list[Data]) -> list[Data]:
    return tagged(rules, "public")
