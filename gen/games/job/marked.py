"""Snake Eyes: there is no job, and somebody is coming for the crew."""

from collections.abc import Sequence

from gen.document.identities import Ids
from gen.games.job import people
from gen.games.job.model import Force, Hideout, Hunt, Job, Marked, Person, WayOut
from gen.games.reference import public_rules
from gen.games.stored import Data, saved
from gen.marks import as_name
from gen.tables.roller import Roller

_HIDEOUTS, _CLOSE_CALLS = 3, 6


def hunt(roller: Roller, ids: Ids, job: Job) -> None:
    roller = roller.under("marked")
    job.marked = marked = Marked(
        hunter=people.person(roller.under("hunter"), ids.new("person"), "contractor"),
        informer=people.person(roller.under("informer"), ids.new("person"), "staff"),
        hideouts=[_hideout(roller, index) for index in range(_HIDEOUTS)],
        close_calls=[_close_call(roller, index) for index in range(_CLOSE_CALLS)],
        rules=[rule for rule in people.rules(roller, job.system.rule) if "marked" in rule.tags],
    )
    _tie(roller, marked.informer)
    job.title = new_hunt(roller, marked)


def _draw_district(roller: Roller, marked: Marked) -> None:
    counts = (len(marked.hideouts), len(marked.hunt.ways), len(marked.hunt.steps))
    from gen.maps.escape import lay_out_escape  # Most offers never need it.

    marked.escape = lay_out_escape(roller.stream("escape"), *counts)


def reroll(roller: Roller, job: Job, marked: Marked, steps: Sequence[str]) -> bool:
    roller = roller.under("marked")
    match steps:
        case ["hunt", "force", "count"] | ["force"]:
            marked.hunt.force.count = roller.roll("force", "d3+2")
        case ["hunt" | "sign" | "owner", *_]:
            job.title = new_hunt(roller, marked)
        case ["escape", *_]:
            _draw_district(roller, marked)
        case ["informer", "tie" | "role" | "wants" | "offers"]:
            _tie(roller, marked.informer)
        case ["hunter" | "informer" as role, *inner] if inner[:1] in ([], ["name"], ["alignment"]):
            who = marked.hunter if role == "hunter" else marked.informer
            if inner[:1] != ["alignment"]:
                who.name = people.name(roller.under(role))
            if inner[:1] != ["name"]:
                who.alignment = people.alignment(roller.under(role))
        case ["hideouts", *inner]:
            for index in (n for n in range(len(marked.hideouts)) if inner[:1] in ([], [str(n)])):
                marked.hideouts[index] = _hideout(roller, index)
        case ["close_calls", *inner]:
            for index in (n for n in range(len(marked.close_calls)) if inner[:1] in ([], [str(n)])):
                marked.close_calls[index] = _close_call(roller, index)
        case _:
            return False
    return True


def players(marked: Marked) -> Data:
    hideouts = [{"text": hideout.text} for hideout in marked.hideouts]
    escape = {name: value for name, value in marked.escape.items() if name != "roadblocks"}
    return {"hideouts": hideouts, "escape": escape, "rules": public_rules([*map(saved, marked.rules)])}


def new_hunt(roller: Roller, marked: Marked, table: str = "job/marked") -> str:
    """Returns its title."""
    for part in ("hunt", "owner"):
        roller.forget(part)
    cast = {role: as_name(who.id, who.name) for role, who in (("hunter", marked.hunter), ("informer", marked.informer))}
    row = roller.given(**cast, owner=roller.draw("owner", "names/firm").text).draw("hunt", table)
    ways = [way if isinstance(way, dict) else {"text": way} for way in row.value("ways") or []]
    marked.sign = row["sign"]
    marked.hunt = Hunt(
        text=row.text,
        secret=row["secret"],
        clues=row.texts("clues"),
        steps=row.texts("steps"),
        ways=[WayOut(name=str(way.get("name", "")), text=str(way.get("text", ""))) for way in ways],
        force=people.armed(roller, Force(text=row["force"], count=roller.roll("force", "d3+2")), row["grade"]),
    )
    _draw_district(roller, marked)
    return row["title"]


def _tie(roller: Roller, informer: Person) -> None:
    row = roller.draw("informer.tie", "job/informer")
    informer.role, informer.alignment = row.text, people.alignment(roller.under("informer"), row["leans"])
    people.occupy(informer, "", row)


def _hideout(roller: Roller, index: int) -> Hideout:
    row = roller.draw(f"hideouts.{index}", "job/hideout")
    return Hideout(text=row.text, secret=row["secret"])


def _close_call(roller: Roller, index: int) -> str:
    return roller.draw(f"close_calls.{index}", "job/close-call").text
