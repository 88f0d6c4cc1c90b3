"""The commission sheet."""

from gen.games.commission import odds
from gen.games.reference import printed_rules
from gen.games.sheet import Data
from gen.tables.roller import Roller
from gen.text import slug


def generate(roller: Roller, trade: str | None, players: int, qualities: int | None) -> Data:
    trade = roller.lookup("commission/trade", trade).text if trade else roller.text("trade", "commission/trade")
    count, customer = (qualities or roller.roll("count", "d7+3"), roller.draw("customer", "commission/customer"))

    def own(path: str, kind: str) -> str:
        return roller.text(path, f"commission/{kind}/{slug(trade)}", f"commission/{kind}/any")

    steps = odds.steps_for(count)
    return {
        "title": f"An Order for {roller.edited('customer.text', customer.text).partition(',')[0]}",
        "trade": trade,
        "customer": {name: customer[name] for name in ("text", "why", "fuss")},
        "item": own("item", "item"),
        "qualities": [
            {"steps": odds.steps_for(n + 1), "text": own(f"qualities.{n}.text", "quality")} for n in range(count)
        ],
        "steps": steps,
        "artisans": players,
        "progress": min(players, odds.MOST_PROGRESS_AT_START),
        "setbacks": [own(f"setbacks.{n}", "setback") for n in range(4)],
        "odds": {
            name: [{"qualities": made, "p": str(p)} for made, p in odds.outcomes(steps, players, hasty=hasty).items()]
            for name, hasty in (("patient", False), ("hasty", True))
        },
        "rules": printed_rules(roller, "commission/rule"),
        "specialisations": printed_rules(roller, "commission/specialisation"),
    }


def names(data: Data) -> dict[str, str]:
    return {f"quality {index + 1}": f"qualities.{index}" for index in range(len(data["qualities"]))} | {
        "title": "customer"
    }
