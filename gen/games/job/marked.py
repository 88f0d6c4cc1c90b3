"""Snake Eyes: there is no job, and somebody is coming for the crew."""

from gen.document.parts import only
from gen.games.job import people
from gen.games.reference import public_rules
from gen.games.sheet import Data
from gen.tables.roller import Roller


def hunt(roller: Roller) -> Data:
    roller = roller.under("marked")
    hunter, informer = people.person(roller.under("hunter")), people.person(roller.under("informer"))
    cast = {"hunter": hunter["name"], "informer": informer["name"], "owner": roller.text("owner", "names/firm")}
    row, tie = roller.given(**cast).draw("hunt", "job/marked"), roller.draw("informer.tie", "job/informer")
    hideouts = [roller.draw(f"hideouts.{index}", "job/hideout") for index in range(3)]
    ways = row.value("ways") or []
    return {
        "title": row["title"],
        "hunt": {
            "text": row.text,
            "secret": row["secret"],
            "clues": row.texts("clues"),
            "steps": row.texts("steps"),
            "ways": [{"name": "", "text": ""} | (way if isinstance(way, dict) else {"text": way}) for way in ways],
            "force": {
                "text": row["force"],
                "count": roller.roll("force", "d3+2"),
                **people.stats(roller, row["grade"]),
            },
        },
        "sign": row["sign"],
        "hunter": hunter | people.stats(roller, "contractor"),
        "informer": informer | {"role": tie.text, **people.bargain(tie), **people.stats(roller, "staff")},
        "hideouts": [{"text": hideout.text, "secret": hideout["secret"]} for hideout in hideouts],
        "close_calls": [roller.text(f"close_calls.{index}", "job/close-call") for index in range(6)],
        "rules": [rule for rule in people.rules(roller) if "marked" in rule["tags"]],
    }


def players(data: Data) -> Data:
    return {"hideouts": [only(hideout, "text") for hideout in data["hideouts"]], "rules": public_rules(data["rules"])}
