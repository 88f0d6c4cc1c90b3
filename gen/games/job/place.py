"""Somewhere to walk into, at once: three rooms, two people and something going on."""

from gen.document.identities import Home
from gen.games.drafting import Draft
from gen.games.job import systems
from gen.games.job.npc import somebody
from gen.games.stored import Data
from gen.maps.premises import as_text, small_premises
from gen.text import sentence, slug, words_of

HOMES = [Home("rooms.*", "place"), Home("keeper", "person", at="room"), Home("visitor", "person", at="room")]
_KINDS, _CAST = "job/place-kind", ("keeper", "visitor")
_USUAL_ROOMS = [("Front room", "counter, table, chair"), ("Back room", "desk, cabinet"), ("Store", "shelf, crate")]


def build(draft: Draft, kind: str | None, system: str | None) -> None:
    roller = draft.roller
    systems.adopt(roller, systems.system_named(roller, system))
    if draft.due("kind"):
        draft["kind"] = (roller.lookup(_KINDS, kind) if kind else roller.draw("kind", _KINDS)).text

    def local(table: str) -> tuple[str, str]:
        return f"job/place/{slug(draft['kind'])}/{table}", f"job/place/any/{table}"

    draft.text("title", *local("name"), follows=["kind"])
    draft.text("look", *local("look"), follows=["kind"])
    for role in _CAST:
        if draft.asked == f"{role}.name":
            draft.text(f"{role}.name", "names/person")
        elif draft.due(role, follows=["kind"]):
            part = roller.draw(f"{role}.role", *local(role))
            draft[role] = somebody(roller.under(role), part, part.text, part["doing"]) | {"room": "1"}
        draft.identify("person", role)
    for name in ("scene", "back"):
        draft.given(**{role: draft.mention(role) for role in _CAST}).text(name, *local(name), follows=["kind"])
    if draft.due("map", follows=["kind"]):
        own = [
            (one["name"] or one["text"], one["furniture"])
            for one in roller.lookup(_KINDS, draft["kind"]).lines("rooms")
        ]
        rooms = [*own, *_USUAL_ROOMS[len(own) :]][: len(_USUAL_ROOMS)]
        for number, (name, _) in enumerate(rooms, 1):
            draft[f"rooms.{number}.name"] = name
        draft["map"] = small_premises([words_of(furniture) for _, furniture in rooms], roller.stream("map"))


def told(data: Data) -> list[tuple[str, str]]:
    """Labelled paragraphs."""
    people = (data["keeper"], data["visitor"])
    return [
        ("", f"**{data['title']}**, {data['kind']}. {data['look']}"),
        ("Now", data["scene"]),
        *(("Here", _described(who)) for who in people),
        ("Behind", sentence(data["back"])),
        ("Rooms", ", ".join(f"{key} {room['name']}" for key, room in data["rooms"].items()) + "."),
    ]


def text_map(data: Data) -> list[str]:
    return as_text(data["map"])


def template_names() -> Data:
    return {"told": told}


def _described(who: Data) -> str:
    bargain = f"Wants {who['wants']}; offers {who['offers']}."
    return f"**{who['name']}**, {who['role']} ({who['stats']}), usually {who['doing']}. {bargain}"
