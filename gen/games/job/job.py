"""The job sheet."""

from typing import Any

from gen.document.identities import Home
from gen.document.parts import only
from gen.games.job import marked, site
from gen.games.job.offer import until_the_offer
from gen.games.sheet import Data
from gen.tables.roller import Roller

HOMES = [
    *(home.under("site") for home in site.HOMES),
    *(Home(pattern, "person") for pattern in ("patron", "marked.hunter", "marked.informer")),
]


def generate(roller: Roller, skill: int, **options: Any) -> Data:
    data, target = until_the_offer(roller, **options)
    if not target:
        return data
    address, premise = target
    named = roller.given(site=address.name, owner=address.owner, patron=data["patron"]["name"])
    data["site"] = site.survey(named.under("site"), address, premise, skill)
    named = named.given(objective=premise["objective"], **data["site"]["cast"])
    twist = named.draw("twist", "job/twist", prefer=[f"any/{site.prize_kind(premise)}/untagged"])
    data["mission"]["secret"] = premise["secret"]
    data["twist"] = {"text": twist.text, "tell": twist["tell"], "warning": twist["warning"]}
    data["twist"]["source"], data["patron"]["source"] = (site.source(roller, topic) for topic in ("twist", "patron"))
    if data["pay"] and data["pay"]["betrayal"]:
        plan = named.draw("betrayal", "job/betrayal")
        data["betrayal"] = {"text": plan.text, "tells": plan.texts("tells"), "counter": plan["counter"]}
    return data


def players(data: Data) -> Data:
    shown = only(data, "title", "offer")
    if data["marked"]:
        return shown | {"site": None, "marked": marked.players(data["marked"])}
    public = site.public_facts(data["site"])
    public["leads"] |= {"gossip": data["twist"]["source"]["who"], "patron": data["patron"]["source"]["who"]}
    return shown | {"marked": None, "site": public}


def names(data: Data) -> dict[str, str]:
    printed = {"patron.roll": "dice", "patron.kind": "dice", "motive": "patron.motive", "weeks": "search"}
    if not data["site"]:
        return printed | {"title": "marked.hunt"} | {name: f"marked.{name}" for name in data["marked"]}
    inner = site.names(data["site"]) | {"goal": "", "title": ""}
    for name in [*data["site"], *inner]:
        if part := inner.get(name, name):
            printed |= {f"site.{name}": f"site.{part}"} | ({} if name in data else {name: f"site.{part}"})
    return printed | dict.fromkeys(("title", "premise", "goal", "site.goal"), "mission") | {"buyer": "patron"}
