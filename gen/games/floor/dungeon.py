"""The dungeon sheet: a stack of floors with a story running down through them."""

from collections.abc import Sequence

from gen.document.identities import Ids
from gen.document.parts import only
from gen.games.floor import floor as floor_sheet
from gen.games.floor import passes, rerolling
from gen.games.floor.listing import dungeon_world
from gen.games.floor.model import DUNGEON_HOMES, Dossier, Dungeon, Floor, Method, Reaction, Scene, Thread, read
from gen.games.floor.thread import cast_thread, put_beat
from gen.games.floor.work import THEMES, Work
from gen.games.sheet import Data, Reroll
from gen.games.stored import saved
from gen.tables.roller import Roller
from gen.worlds.model import World

HOMES = DUNGEON_HOMES
MODEL = Dungeon
template_names = floor_sheet.template_names
_DOSSIERS = 6


def theme_index(number: int, themes: int, d3: int | None = None) -> int:
    """Which theme a floor has, counting both from 1. After the last theme the order starts again."""
    step = (number - 1) % themes + 1
    return min(step + (d3 or 0), themes)


def generate(roller: Roller, ids: Ids, floors: int, order: str, method: str, clock: str) -> Data:
    dungeon = Dungeon(
        briefing=_scene(roller, "briefing"),
        thread=Thread(),
        archive=_scene(roller, "archive"),
        files=[_dossier(roller, index) for index in range(_DOSSIERS)],
        way_home=roller.draw("way_home", "floor/way-home").text,
        stairs=roller.lookup("floor/wording", "stairs")["rule"],
        transmissions=passes.rows_with_faces(roller, "floor/transmission"),
        setting=[row.text for row in roller.rows("floor/setting")],
        floors=[_floor(roller, ids, index, order, method, clock) for index in range(floors)],
    )
    cast_thread(roller, ids, dungeon)
    return saved(dungeon)


def reroll(data: Data, asked: Reroll) -> tuple[Data, Data] | None:
    dungeon = read(data, Dungeon)
    before = saved(dungeon)
    return (before, saved(dungeon)) if _rerolled(dungeon, asked.path.split("."), asked) else None


def _rerolled(dungeon: Dungeon, steps: Sequence[str], asked: Reroll) -> bool:
    roller = asked.roller
    match steps:
        case ["floors"]:
            return all(_in_floor(dungeon, index, [], asked) for index in range(len(dungeon.floors)))
        case ["floors", index, *inner]:
            return _in_floor(dungeon, int(index), inner, asked)
        case ["thread", "people", index, *_]:
            people = dungeon.thread.people
            rerolling.recast(roller.under(f"thread.people.{index}"), people[int(index)], people)
        case ["thread" | "title", *_]:
            cast_thread(roller, asked.ids, dungeon, asked.own)
        case ["briefing", *_]:
            dungeon.briefing = _scene(roller, "briefing")
        case ["archive", *_]:
            dungeon.archive = _scene(roller, "archive", dungeon.archive.id)
        case ["files"]:
            dungeon.files = [_dossier(roller, index) for index in range(len(dungeon.files))]
        case ["files", index, *_]:
            dungeon.files[int(index)] = _dossier(roller, int(index))
        case ["way_home"]:
            dungeon.way_home = roller.draw("way_home", "floor/way-home").text
        case _:
            return False
    return True


def _in_floor(dungeon: Dungeon, index: int, steps: Sequence[str], asked: Reroll) -> bool:
    floor, roller = dungeon.floors[index], asked.roller.under(f"floors.{index}")
    match steps:
        case [] | ["theme"]:
            roller.forget()
            order, clock = asked.options["order"], asked.options["clock"]
            new = _floor(asked.roller, asked.ids, index, order, floor.method.name, clock)
            if floor.thread:
                put_beat(roller, new, floor.thread.text)
            dungeon.floors[index] = floor if steps and new.theme == floor.theme else new
        case ["transmission", *_] if floor.transmission:
            floor.transmission = _transmission(roller)
        case ["thread", *_] if floor.thread:
            put_beat(roller, floor, floor.thread.text, asked.own)
        case _:
            return rerolling.reroll(Work(roller, asked.ids, floor, asked.own, asked.successors), steps)
    return True


def _floor(roller: Roller, ids: Ids, index: int, order: str, method: str, clock: str) -> Floor:
    own, themes = roller.under(f"floors.{index}"), roller.rows(THEMES)
    theme = themes[theme_index(index + 1, len(themes), own.roll("theme", "d3") if order == "rolled" else None) - 1]
    how = Method(name=method, depth=index + 1 if method == "rogue" else 0)
    floor = passes.new_floor(own, ids, theme, None, how, passes.named_clock(roller, clock))
    floor.number, floor.transmission = index + 1, _transmission(own) if index else None
    return floor


def _transmission(roller: Roller) -> Reaction:
    arrival = roller.draw("transmission", "floor/transmission")
    return Reaction(roll=arrival.face, text=arrival.text)


def _scene(roller: Roller, name: str, same_id: str = "") -> Scene:
    row = roller.draw(name, f"floor/{name}")
    return Scene(id=same_id, text=row.text, secret=row["secret"])


def _dossier(roller: Roller, index: int) -> Dossier:
    row = roller.draw(f"files.{index}", "floor/dossier")
    return Dossier(title=row.text, line=row["line"], secret=row["secret"])


def world(data: Data) -> World:
    return dungeon_world(read(data, Dungeon))


def players(data: Data) -> Data:
    return {
        **only(data, "title", "setting"),
        "briefing": only(data["briefing"], "text"),
        "floors": [floor_sheet.players(one) | only(one, "number") for one in data["floors"]],
    }


def names(data: Data) -> dict[str, str]:
    printed = {"title": "thread"}
    for index, one in enumerate(data["floors"]):
        floor = f"floor {one.get('number', index + 1)}"
        printed[floor] = f"floors.{index}"
        inner = floor_sheet.names(one).items()
        printed |= {f"{floor} {name}": f"floors.{index}.{part}" for name, part in inner}
    return printed
