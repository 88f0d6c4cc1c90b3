"""Somewhere to walk into, at once: three rooms, two people and something going on."""

from gen.document.identities import Home
from gen.games.job import systems
from gen.games.job.npc import somebody
from gen.games.job.plot import lines_of
from gen.games.job.purposes import words_of
from gen.games.stored import Data
from gen.maps.premises import as_text, small_premises
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import sentence, slug

HOMES = [Home("rooms.*", "place"), Home("keeper", "person", at="room"), Home("visitor", "person", at="room")]
_KINDS = "job/place-kind"
_USUAL_ROOMS = [("Front room", "counter, table, chair"), ("Back room", "desk, cabinet"), ("Store", "shelf, crate")]


def generate(roller: Roller, kind: str | None, system: str | None) -> Data:
    systems.adopt(roller, systems.system_named(roller, system))
    row = roller.lookup(_KINDS, kind) if kind else roller.draw("kind", _KINDS)

    def local(path: str, table: str, given: Roller = roller) -> Entry:
        return given.draw(path, f"job/place/{slug(row.text)}/{table}", f"job/place/any/{table}")

    rooms = [*((one["name"] or one["text"], one["furniture"]) for one in lines_of(row, "rooms"))]
    rooms = [*rooms, *_USUAL_ROOMS[len(rooms) :]][: len(_USUAL_ROOMS)]
    cast = {}
    for role in ("keeper", "visitor"):
        part = local(f"{role}.role", role)
        cast[role] = somebody(roller.under(role), part, part.text, part["doing"]) | {"room": "1"}
    named = roller.given(**{role: who["name"] for role, who in cast.items()})
    return {
        "title": roller.edited("title", local("title", "name").text),
        "kind": row.text,
        "look": local("look", "look").text,
        "scene": local("scene", "scene", named).text,
        **cast,
        "back": local("back", "back", named).text,
        "rooms": {str(number): {"name": name} for number, (name, _) in enumerate(rooms, 1)},
        "map": small_premises([words_of(furniture) for _, furniture in rooms], roller.stream("map")),
    }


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
