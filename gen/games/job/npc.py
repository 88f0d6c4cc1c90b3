"""Somebody to talk to, at once."""

from gen.document.identities import Home
from gen.games.drafting import Draft
from gen.games.job import people, systems
from gen.games.job.model import Person
from gen.games.job.people import allegiance, stats
from gen.games.stored import Data, saved
from gen.tables.drawing import Entry
from gen.tables.model import name_key
from gen.tables.roller import Roller
from gen.text import sentence

HOMES = [Home("person", "person")]
_ROLES = "job/npc/role"


def build(draft: Draft, role: str | None, system: str | None) -> None:
    roller = draft.roller
    systems.adopt(roller, systems.system_named(roller, system))
    if draft.asked == "person.name":
        draft.text("person.name", "names/person")
    elif draft.due("person"):
        row, words = _row_for(roller, role), " ".join((role or "").split())
        draft["person"] = somebody(roller.under("person"), row, words or row.text, row["doing"] or row.text)
        draft["knows"] = row["knows"]
    draft.identify("person", "person")
    draft.fixed("title", draft.mention("person"))
    for name, table in {"look": "look", "voice": "voice", "hides": "secret"}.items():
        draft.text(name, f"job/npc/{table}")


def somebody(roller: Roller, row: Entry, role: str, doing: str) -> Data:
    who: Person = people.person(roller, "", row["grade"] or "staff", row["leans"])
    who.role = role
    people.occupy(who, doing, row)
    known = {name: value for name, value in saved(who).items() if name not in ("id", "room", "source")}
    return known | {"stats": f"{stats(who)}, {allegiance(who)}".replace("\xa0", " ")}


def told(data: Data) -> list[tuple[str, str]]:
    """Labelled paragraphs."""
    who = data["person"]
    lines = {"Looks": data["look"], "Talks": data["voice"], "Doing": who["doing"], "Wants": who["wants"]}
    lines |= {
        "Offers": who["offers"],
        "Knows": data["knows"],
        "Heeds": who["alignment"]["sway"],
        "Hides": data["hides"],
    }
    return [
        ("", f"**{who['name']}**, {who['role']} ({who['stats']})"),
        *((name, sentence(text)) for name, text in lines.items() if text),
    ]


def template_names() -> Data:
    return {"told": told}


def _row_for(roller: Roller, role: str | None) -> Entry:
    """The one with that name or with all its words, or else one that is true of anybody."""
    if not role or not role.strip():
        return roller.draw("person.role", _ROLES)
    table, wanted = roller.library[_ROLES], name_key(role)
    rows = [row for row in table.rows if name_key(row.text) == wanted]
    rows = rows or [row for row in table.rows if {*wanted.split("-")} <= {*name_key(row.text).split("-")}]
    if not rows:
        return roller.draw("person.role", "job/npc/anyone")
    return roller.filled(roller.drawn_among("person.role", table, dict.fromkeys(rows, 1)))
