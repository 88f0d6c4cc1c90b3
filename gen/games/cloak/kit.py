"""The cloak\\dagger sheet: a set-up, a world, and all the prompts that a whole game needs."""

from gen.data import Data
from gen.document.identities import Home
from gen.games.cloak import page
from gen.games.cloak.model import VARIABLES
from gen.games.cloak.move import new_uuid
from gen.games.drafting import Draft
from gen.tables.drawing import Entry
from gen.text import slug

HOMES = [Home("personages.*", "person"), Home("world", "faction", "power")]
_SIDES = ("group", "system", "civilian")
_QUESTIONS, _LEADERS, _STRIPS = ("wing", "group", "flaw"), "cloak/leading-power", 10
_PROMPTS: dict[str, tuple[tuple[str, ...], int]] = {
    "scene": (("success", "failure"), 6),
    "pressure": (("low", "middle", "high"), 4),
    "report": (("clean", "troubled"), 5),
    "epilogue": (("hopeful", "triumph", "loss"), 1),
}


def build(draft: Draft, personages: int | None, power: str | None, **answers: str | None) -> None:
    roller = draft.roller
    draft.text("title", "cloak/group")
    _set_up(draft, answers)
    _world(draft, power)
    if draft.due("count"):
        count = personages or roller.roll("count", "d4+2")
        draft["personages"] = [*(draft["personages"] or ()), *({} for _ in range(count))][:count]
    for index, one in draft.each("personages", len(draft["personages"])):
        _personage(one if one[""] else one.afresh(), index)
    rows = roller.rows("cloak/objective")
    for (_, objective), row in zip(draft.each("objectives", len(rows)), rows, strict=False):
        _objective(objective, row, draft)
    for _, uuid in draft.each("uuids", _STRIPS):
        if uuid.due():
            uuid[""] = new_uuid(uuid.roller.stream(""))
    _prompts(draft)
    draft.rules("letters", "cloak/letter")
    draft.rules("rules", "cloak/rule")
    draft.fixed("game", None)


def _answer(draft: Draft, question: str) -> Entry:
    return draft.roller.lookup(f"cloak/setup/{question}", draft[f"setup.{question}.name"])


def _set_up(draft: Draft, answers: dict[str, str | None]) -> None:
    roller, due = draft.roller, [name for name in _QUESTIONS if draft.due(f"setup.{name}")]
    for name in due:
        table, chosen = f"cloak/setup/{name}", answers[name]
        row = roller.lookup(table, chosen) if chosen else roller.draw(f"setup.{name}", table)
        draft[f"setup.{name}"] = {"name": row.text, "text": row["says"]}
    if due:
        adding = [*roller.rows("cloak/start"), *(_answer(draft, name) for name in _QUESTIONS)]
        draft["start"] = {name: sum(row.number(name) for row in adding) for name in VARIABLES}
        draft["flaw_letters"] = _answer(draft, "flaw").texts("letters")


def _world(draft: Draft, chosen: str | None) -> None:
    roller = draft.roller
    if draft.due("world.leader"):
        row = roller.lookup(_LEADERS, chosen) if chosen else roller.draw("world.leader", _LEADERS)
        draft["world.leader"] = {"name": row.text, "text": row["says"]}
    if power := draft.row("world.power", "cloak/power"):
        draft["world"] = {"power": power.text, "grip": power["grip"]}
    for name in ("trend", "mask"):
        draft.text(f"world.{name}", f"cloak/{name}")
    draft.text("world.city", "cloak/city", prefer=[draft["world.leader.name"] or "any"], follows=["world.leader"])


def _personage(one: Draft, index: int) -> None:
    one.identify("person")
    if person := one.row("name", "names/person"):
        one[""] = {"name": person.text, "nationality": person["nationality"]}
    if one.due("side"):
        one["side"] = _SIDES[index] if index < len(_SIDES) else one.roller.choose("side", _SIDES)
    if one.due("age"):
        one["age"] = one.roller.roll("age", "2d20+22")
    if role := one.row("role", f"cloak/personage/{one['side']}", follows=[f"personages.{index}.side"]):
        one[""] = {"role": role.text, "motive": role["motive"]}
    one.text("mood", "cloak/mood")


def _objective(objective: Draft, row: Entry, draft: Draft) -> None:
    key = row["key"] or slug(row.text)
    facts = {"name": row.text, "boxes": row.number("boxes"), "uses": row.texts("uses")}
    facts |= {"changes": {name: row.number(name) for name in VARIABLES if row.number(name)}}
    objective.fixed("", facts | {tag: tag in row.row.tags for tag in ("major", "strikes")})
    if not draft.asked or "setup.group" in draft.redone:
        group = _answer(draft, "group")
        objective["ticked"] = group.number("boxes") if group["objective"] == key else 0
    objective.text("text", f"cloak/objective/{key}", "cloak/objective/plan")


def _prompts(draft: Draft) -> None:
    cast = [draft.mention(f"personages.{index}") for index in range(len(draft["personages"]))]
    for kind, (cases, count) in (_PROMPTS | {"fate": (("win", "loss"), len(cast))}).items():
        for case in cases:
            prompts = draft.at(f"prompts.{kind}.{case}")
            if "count" in draft.redone:
                prompts[""], prompts = [], prompts.afresh()
            for number, prompt in prompts.each("", count):
                prompt.given(personage=cast[number % len(cast)]).text("", f"cloak/{kind}/{case}")


def names(data: Data) -> dict[str, str]:
    printed = {one["name"]: f"personages.{index}" for index, one in enumerate(data["personages"])}
    return (
        printed
        | {name: f"setup.{name}" for name in data["setup"]}
        | {"power": "world.power", "city": "world.city", "leader": "world.leader"}
    )


def template_names() -> Data:
    return {
        "tracks_from": page.tracks,
        "stored_copy_boxes": page.STORED_COPY_BOXES,
        "risk_bands": page.RISK_BANDS,
        "epilogue_cases": page.EPILOGUE_CASES,
    }
