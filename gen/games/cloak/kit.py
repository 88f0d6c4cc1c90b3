"""The cloak\\dagger sheet: a set-up, a world, and all the prompts that a whole game needs."""

from gen.document.identities import Home
from gen.games.cloak.move import new_uuid
from gen.games.reference import printed_rules
from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

HOMES = [Home("personages.*", "person"), Home("world", "faction", "power")]
VARIABLES = ("opsec", "cloak", "dagger", "risk")
_SIDES = ("group", "system", "civilian")
_STRIPS, _SCENES = 10, 6


def generate(roller: Roller, wing: str | None, group: str | None, flaw: str | None, personages: int | None) -> Data:
    answers = {
        name: roller.lookup(f"cloak/setup/{name}", chosen)
        if chosen
        else roller.draw(f"setup.{name}", f"cloak/setup/{name}")
        for name, chosen in (("wing", wing), ("group", group), ("flaw", flaw))
    }
    adding = [*roller.rows("cloak/start"), *answers.values()]
    cast = [_personage(roller.under(f"personages.{n}"), n) for n in range(personages or roller.roll("count", "d4+2"))]
    power = roller.draw("world.power", "cloak/power")
    return {
        "title": roller.text("title", "cloak/group"),
        "setup": {name: {"name": row.text, "text": row["says"]} for name, row in answers.items()},
        "start": {name: sum(row.number(name) for row in adding) for name in VARIABLES},
        "flaw_letters": answers["flaw"].texts("letters"),
        "world": {
            "power": power.text,
            "grip": power["grip"],
            **{name: roller.text(f"world.{name}", f"cloak/{name}") for name in ("trend", "mask", "city")},
        },
        "personages": cast,
        "objectives": [
            _objective(roller, index, row, answers["group"]) for index, row in enumerate(roller.rows("cloak/objective"))
        ],
        "uuids": [new_uuid(roller.stream(f"uuids.{index}")) for index in range(_STRIPS)],
        "prompts": _prompts(roller, [one["name"] for one in cast]),
        "letters": printed_rules(roller, "cloak/letter"),
        "rules": printed_rules(roller, "cloak/rule"),
        "game": None,
    }


def _personage(roller: Roller, index: int) -> Data:
    side = _SIDES[index] if index < len(_SIDES) else roller.choose("side", _SIDES)
    person, role = roller.draw("name", "names/person"), roller.draw("role", f"cloak/personage/{side}")
    return {
        "name": roller.edited("name", person.text),
        "nationality": person["nationality"],
        "side": side,
        "age": roller.roll("age", "2d20+22"),
        "role": role.text,
        "mood": roller.text("mood", "cloak/mood"),
        "motive": role["motive"],
    }


def _objective(roller: Roller, index: int, row: Entry, group: Entry) -> Data:
    key = row["key"] or slug(row.text)
    return {
        "name": row.text,
        "boxes": row.number("boxes"),
        "ticked": group.number("boxes") if group["objective"] == key else 0,
        "uses": row.texts("uses"),
        "major": "major" in row.row.tags,
        "changes": {name: row.number(name) for name in VARIABLES if row.number(name)},
        "strikes": "strikes" in row.row.tags,
        "text": roller.text(f"objectives.{index}.text", f"cloak/objective/{key}", "cloak/objective/plan"),
    }


def _prompts(roller: Roller, cast: list[str]) -> Data:
    def texts(kind: str, case: str, count: int) -> list[str]:
        return [
            roller.given(personage=cast[n % len(cast)]).text(f"prompts.{kind}.{case}.{n}", f"cloak/{kind}/{case}")
            for n in range(count)
        ]

    cases = {
        "scene": (("success", "failure"), _SCENES),
        "pressure": (("low", "middle", "high"), 4),
        "report": (("clean", "troubled"), 5),
        "epilogue": (("hopeful", "triumph", "loss"), 1),
        "fate": (("win", "loss"), len(cast)),
    }
    return {kind: {case: texts(kind, case, count) for case in names} for kind, (names, count) in cases.items()}


def names(data: Data) -> dict[str, str]:
    printed = {one["name"]: f"personages.{index}" for index, one in enumerate(data["personages"])}
    return printed | {name: f"setup.{name}" for name in data["setup"]} | {"power": "world.power", "city": "world.city"}
