"""A job as far as the offer, which is all that is rolled until the crew says yes."""

from typing import Any, NamedTuple

from gen.document.parts import only
from gen.games.job import hiring, marked
from gen.games.job.address import Address, locate
from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller


class Target(NamedTuple):
    address: Address
    premise: Entry


def offer(roller: Roller, skill: int, **options: Any) -> list[str]:
    data = until_the_offer(roller, **options)[0]
    return [data["title"].upper(), *data["offer"]]


def until_the_offer(
    roller: Roller,
    patron: str | None,
    fixers: int,
    monthly_spend: int,
    kind: str | None,
    size: str | None,
    security: str | None,
) -> tuple[Data, Target | None]:
    search, row = hiring.look_for_work(fixers, roller.stream("search")), hiring.patron_row(roller, patron)
    roll = row.face or 0
    data: Data = {"title": "", "search": search._asdict(), "patron": {"roll": roll, "kind": row.text}}
    data |= dict.fromkeys(("pay", "resale", "site", "betrayal", "marked"))
    weeks = roller.given(weeks=str(search.weeks)).at_face("search.text", "job/weeks", search.weeks).text
    tier = roller.at_face("tier", "job/tier", roll // 10 + roll % 10)
    address = locate(roller.under("site"), tier, kind, size, security)
    if "marked" in row.row.tags:
        hunt = marked.hunt(roller)
        return data | {
            "title": hunt.pop("title"),
            "marked": hunt,
            "offer": [weeks, *_said(roller, "marked", sign=hunt["sign"])],
        }, None
    rumor = "rumor" in row.row.tags
    data["patron"], motive = hiring.patron(roller, row)
    words = {"site": address.name, "owner": address.owner, "patron": data["patron"]["name"]}
    named = roller.given(**words)
    spheres = [tag for tag in ("street", "corp", "state") if tag in row.row.tags]
    wanted = ["score"] * rumor + [f"{tag}/untagged" for tag in (*spheres, address.kind.text)]
    premise = named.draw("mission", "job/premise", prefer=wanted)
    data["patron"]["secret"] = motive.given(**words)["secret"]
    data["title"] = premise["title"]
    text = premise["score"] if rumor and premise["score"] else premise.text
    data["mission"] = {
        "kind": premise["mission"],
        "text": roller.edited("mission.text", text),
        "deadline": premise["deadline"],
    }
    words |= only(data["patron"], "role", "manner", "perk") | {
        "mission": data["mission"]["text"],
        "deadline": premise["deadline"],
    }
    words |= {"kind": address.kind["noun"] or address.kind.text, "objective": premise["objective"]}
    base = hiring.base_pay(tier, monthly_spend)
    if rumor:
        data |= {"resale": base, "source": roller.text("source", "job/rumor-source")}
        said = _said(roller, "rumor", **words, source=data["source"], pay=f"{base:,}")
    else:
        data["pay"] = hiring.pay(roller, base, through_fixer=search.through_fixer and "fixer" not in row.row.tags)
        data |= {"meet": hiring.meet(roller), "condition": named.text("condition", "job/condition")}
        words |= {
            "pay": f"{data['pay']['offered']:,}",
            "cut": f"{data['pay']['fixer_cut']:,}",
            "meet": data["meet"]["place"],
        }
        said = _said(roller, "patron", **words, condition=data["condition"])
        said += _said(roller, "cut", **words) if data["pay"]["fixer_cut"] else []
        said += (
            [f"{data['patron']['name']} {data['meet']['reaction']['effect']}"]
            if data["meet"]["reaction"]["effect"]
            else []
        )
    return data | {"offer": [f"{weeks} {said[0]}", *said[1:]]}, Target(address, premise)


def _said(roller: Roller, case: str, /, **words: str) -> list[str]:
    return [" ".join(line.split()) for line in roller.given(**words).lookup("job/wording", case).texts("lines")]
