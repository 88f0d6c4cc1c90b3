"""The dungeon sheet: a stack of floors with a story running down through them."""

from gen.dice.faces import format_faces
from gen.document.parts import only
from gen.games.floor import floor
from gen.games.floor.weaving import note
from gen.games.sheet import Data
from gen.tables.roller import Roller

_DOSSIERS = 6


def theme_index(number: int, themes: int, d3: int | None = None) -> int:
    """Which theme a floor has, counting both from 1. After the last theme the order starts again."""
    step = (number - 1) % themes + 1
    return min(step + (d3 or 0), themes)


def generate(roller: Roller, floors: int, order: str, method: str, clock: str) -> Data:
    thread = roller.draw("thread", "floor/thread")
    briefing, archive = roller.draw("briefing", "floor/briefing"), roller.draw("archive", "floor/archive")
    themes = roller.rows(floor.THEMES)
    middle = thread.texts("middle")
    stack = []
    for index in range(floors):
        own = roller.under(f"floors.{index}")
        theme = themes[theme_index(index + 1, len(themes), own.roll("theme", "d3") if order == "rolled" else None) - 1]
        data = floor.stocked_floor(own, theme, None, method, index + 1 if method == "rogue" else 1, clock)
        arrival = own.draw("transmission", "floor/transmission") if index else None
        data |= {"number": index + 1, "transmission": arrival and {"roll": arrival.face, "text": arrival.text}}
        # The thread's middle scenes are spread over however many floors there are, and end on its last.
        scene = -(-index * len(middle) // max(1, floors - 1))
        fresh = scene != -(-(index - 1) * len(middle) // max(1, floors - 1))
        beat = thread["first"] if not index else middle[scene - 1] if middle and fresh else ""
        rooms = [name for name, cell in data["cells"].items() if cell["kind"] == "room"]
        data["thread"] = {"room": own.choose("thread", rooms), "text": beat} if beat else None
        if beat:
            note(data["cells"][data["thread"]["room"]], "thread", beat)
        stack.append(data)
    dossiers = [roller.draw(f"files.{index}", "floor/dossier") for index in range(_DOSSIERS)]
    return {
        "title": thread["title"],
        "briefing": {"text": briefing.text, "secret": briefing["secret"]},
        "thread": {name: thread[name] for name in ("text", "secret", "last", "outcome")},
        "floors": stack,
        "transmissions": [
            {"faces": format_faces(row.row.faces, "–"), "text": row.text} for row in roller.rows("floor/transmission")
        ],
        "archive": {"text": archive.text, "secret": archive["secret"]},
        "files": [{"title": file.text, "line": file["line"], "secret": file["secret"]} for file in dossiers],
        "way_home": roller.text("way_home", "floor/way-home"),
        "setting": [row.text for row in roller.rows("floor/setting")],
    }


def players(data: Data) -> Data:
    return {
        **only(data, "title", "setting"),
        "briefing": only(data["briefing"], "text"),
        "floors": [floor.players(one) | only(one, "number") for one in data["floors"]],
    }


def names(data: Data) -> dict[str, str]:
    printed = {"title": "thread"}
    for index, one in enumerate(data["floors"]):
        printed[f"floor {index + 1}"] = f"floors.{index}"
        printed |= {f"floor {index + 1} {name}": f"floors.{index}.{part}" for name, part in floor.names(one).items()}
    return printed
