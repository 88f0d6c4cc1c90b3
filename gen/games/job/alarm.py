"""What a site does about intruders: its guards, its Heat and its hazard die."""

from gen.errors import UserError
from gen.games.job import odds, people
from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

_HOTTEST = 40
_WITHIN = (5, 10, 15)


def guards(roller: Roller, tier: Entry, rooms: list[str]) -> Data:
    chief, patrol = roller.draw("chief.habit", "job/guard"), roller.draw("guards", "job/guard")
    stats = people.stats(roller, tier["guard"])
    post = roller.choose("chief.room", rooms)
    return {
        "chief": {
            **people.person(roller.under("chief")),
            "room": post,
            "doing": chief.text,
            **people.bargain(chief),
            **stats,
        },
        "guards": {"count": tier.number("guards"), "doing": patrol.text, **people.bargain(patrol), **stats},
    }


def response(roller: Roller, tier: Entry, kind: Entry) -> Data:
    """The tier's policing, or the nearest that this kind of site can have."""
    usual = roller.lookup("job/policing", tier["policed"])
    possible = [roller.lookup("job/policing", name) for name in kind.texts("policed")] or [usual]
    policing = min(possible, key=lambda row: abs(row.number("heat") - usual.number("heat")))
    heat = policing.number("heat")
    if not 1 <= heat <= _HOTTEST:
        raise UserError(f"Heat runs from 1 to {_HOTTEST}.", policing.row.place)
    team = roller.draw("response", f"job/response/{policing['key'] or slug(policing.text)}", "job/response/poor")
    city = roller.draw("city", "job/city")
    shifted = min(_HOTTEST, max(1, heat + city.number("heat")))
    return {
        "heat": heat,
        "policed_by": policing.text,
        "arrival": _arrival(heat),
        "city": {"text": city.text, "heat": shifted, "arrival": _arrival(shifted)},
        "response": {
            "count": tier.number("responders"),
            "text": team.text,
            "gear": team["gear"],
            "tactic": team["tactic"],
            **people.stats(roller, policing["grade"]),
        },
    }


def _arrival(heat: int) -> Data:
    within = {str(turns): str(odds.p_arrival(heat, turns)) for turns in _WITHIN}
    return {"mean_turns": str(odds.mean_arrival(heat)), "within": within}


def hazard_die(roller: Roller, kind: str, rooms: dict[str, list[str]], labels: dict[str, str]) -> Data:
    """`rooms` are by zone. Each row takes its own, so that trouble moves about the building."""

    def text(path: str, *tables: str) -> str:
        places = {f"{zone}_room": labels[roller.choose(f"hazard.{path}.{zone}", ids)] for zone, ids in rooms.items()}
        return roller.given(**places).text(f"hazard.{path}", *tables)

    def local(path: str, table: str) -> str:
        return text(path, f"job/site/{kind}/{table}", f"job/site/any/{table}")

    return {
        "encounters": [local(f"encounters.{index}", "encounter") for index in range(3)],
        "changes": [local(f"changes.{index}", "change") for index in range(3)],
        "tightening": [
            text("tightening.0", "job/tighten/first"),
            text("tightening.1", "job/tighten/second"),
            local("tightening.2", "lockdown"),
            text("tightening.3", "job/tighten/third"),
        ],
    }
