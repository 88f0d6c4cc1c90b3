"""A row's `needs`: the places, people and things that it asks a sheet for, and names in its slots."""

from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

from gen.errors import UserError, nearest, quoted
from gen.tables.english import FILTERS
from gen.tables.model import Row, name_key
from gen.tables.slots import Slot, escaped, pieces

KINDS = ("place", "person", "thing")
_FIELDS = {
    "place": ("name", "text", "draw", "suits", "furniture", "hazard"),
    "person": ("text", "kind", "at", "reaction", "name", "wants", "offers", "leans", "goal", "secret"),
    "thing": ("text", "at", "opens", "goal"),
}


class Need(NamedTuple):
    role: str  # Its name in slots.
    kind: str
    asked: str  # For a place, what sort; otherwise its name.
    at: str = ""
    opens: str = ""
    goal: bool = False


def needs_of(row: Row) -> list[Need]:
    declared = row.fields.get("needs") or {}
    try:
        if not isinstance(declared, dict):
            raise UserError("'needs' takes named lines.", fix="Write 'clerk: {person: Ada, at: office}'.")
        needs = [_need(role, fields) for role, fields in declared.items()]
        _check_links(needs)
    except UserError as error:
        raise error.at(row.place) from None
    return needs


def stand_ins_for(row: Row) -> dict[str, str]:
    """Words for its needs, where there is no sheet to meet them."""
    if "needs" not in row.fields:
        return {}
    return {name_key(need.role): f"the {need.role}" if need.kind == "place" else need.asked for need in needs_of(row)}


def standing_alone(row: Row) -> Row:
    """The row with those words in its slots, for printing or for another tool."""
    names = stand_ins_for(row)

    def words(piece: str | Slot) -> str:
        if isinstance(piece, str):
            return escaped(piece)
        if piece.name not in names:
            return piece.typed
        return escaped(reduce(lambda text, name: FILTERS[name](text), piece.filters, names[piece.name]))

    def filled(value: Any) -> Any:
        if isinstance(value, str):
            return "".join(map(words, pieces(value)))
        return {name: filled(one) for name, one in value.items()} if isinstance(value, dict) else [*map(filled, value)]

    return replace(row, text=filled(row.text), fields=filled(row.fields)) if names else row


def _need(role: str, fields: Any) -> Need:
    kinds = [kind for kind in KINDS if isinstance(fields, dict) and kind in fields]
    if len(kinds) != 1 or "." in role:
        fix = "Give it a name with no dot, and one of 'place', 'person' or 'thing'."
        raise UserError(f"The need {quoted(role)} does not say what it is.", fix=fix)
    (kind,) = kinds
    for name, value in fields.items():
        if name not in (kind, *_FIELDS[kind]) or not isinstance(value, str):
            fix = nearest(name, set(_FIELDS[kind]) - {name}, "Put text that has a comma or colon in double quotes.")
            raise UserError(f"The {kind} {quoted(role)} cannot use {quoted(name)}.", fix=fix)
    goal = fields.get("goal", "").lower() in ("true", "yes", "on")
    return Need(role, kind, fields[kind], name_key(fields.get("at", "")), name_key(fields.get("opens", "")), goal)


def _check_links(needs: list[Need]) -> None:
    kinds = {name_key(need.role): need.kind for need in needs}
    for need in needs:
        holders = ("place", "person") if need.kind == "thing" else ("place",)
        for field, role, allowed in (("at", need.at, holders), ("opens", need.opens, ("thing",))):
            fitting = [other for other, kind in kinds.items() if kind in allowed]
            if role and role not in fitting and (field, role) not in (("opens", "vault"), ("opens", "goal")):
                cause = f"{quoted(need.role)} has '{field}: {role}', which is no {' or '.join(allowed)} of this row."
                raise UserError(cause, fix=nearest(role, fitting, "Add it to the row's needs."))
