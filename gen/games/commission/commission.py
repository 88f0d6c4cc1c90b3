"""The commission sheet."""

from gen.data import Data
from gen.games.commission import odds
from gen.games.drafting import Draft
from gen.text import slug

_TRADES, _SETBACKS = "commission/trade", 4


def build(draft: Draft, trade: str | None, players: int, qualities: int | None) -> None:
    roller = draft.roller
    if draft.due("trade"):
        draft["trade"] = roller.lookup(_TRADES, trade).text if trade else roller.text("trade", _TRADES)
    if customer := draft.fill("customer", "commission/customer", ("text", "why", "fuss")):
        draft["title"] = _title(customer.text)

    def own(part: Draft, name: str, kind: str) -> None:
        part.text(name, f"commission/{kind}/{slug(draft['trade'])}", f"commission/{kind}/any", follows=["trade"])

    own(draft, "item", "item")
    if draft.due("count"):
        _set_steps(draft, qualities or roller.roll("count", "d7+3"), players)
    for number, quality in draft.each("qualities", odds.qualities_at(draft["steps"])):
        own(quality if quality[""] else quality.afresh(), "text", "quality")
        quality["steps"] = odds.steps_for(number + 1)
    for _, setback in draft.each("setbacks", _SETBACKS):
        own(setback, "", "setback")
    draft.rules("rules", "commission/rule")
    draft.rules("specialisations", "commission/specialisation")


def _title(customer: str) -> str:
    return f"An Order for {customer.partition(',')[0]}"


def _set_steps(draft: Draft, count: int, artisans: int) -> None:
    steps = odds.steps_for(count)
    draft[""] = {"steps": steps, "artisans": artisans, "progress": min(artisans, odds.MOST_PROGRESS_AT_START)}
    draft["qualities"] = [*(draft["qualities"] or ()), *({} for _ in range(count))][:count]
    draft["odds"] = {
        name: [{"qualities": made, "p": str(p)} for made, p in odds.outcomes(steps, artisans, hasty=hasty).items()]
        for name, hasty in (("patient", False), ("hasty", True))
    }


def edited(data: Data, path: str, old: str, new: str) -> None:
    if path == "customer.text" and data["title"] == _title(old):
        data["title"] = _title(new)


def names(data: Data) -> dict[str, str]:
    return {f"quality {index + 1}": f"qualities.{index}" for index in range(len(data["qualities"]))} | {
        "title": "customer"
    }


def template_names() -> Data:
    return {"chance_of": _chance_of}


def _chance_of(count: int, outcomes: list[Data]) -> str | None:
    """Of ending with so many qualities. None if that cannot happen."""
    return next((one["p"] for one in outcomes if one["qualities"] == count), None)
