"""All that a floor's pages say, ready for a template that only lays it out."""

from math import inf
from typing import NamedTuple

from gen.games.floor import key
from gen.games.floor.columns import Columns, shared_out
from gen.games.floor.model import Floor, Reference, Thread, read
from gen.games.floor.routes import is_hidden, legs, obstacles, ticks_to_follow, walks_to
from gen.games.stored import Data
from gen.maps.plan import Plan
from gen.maps.tokens import with_tokens

CREW_TRACKS = (("HP", 6), ("DATA LOSS", 3), ("PARITY BITS", 3))
LAST_CALL = 3  # The deadline's box that gives warning.
_USUAL_TICKS, _BOXES_A_TICK = 11, 3
_ORDINALS = ("FIRST", "SECOND")


class Met(NamedTuple):
    heading: str
    omen: str
    who: str
    change: str


class Step(NamedTuple):
    number: int
    room: str
    text: str


class Labelled(NamedTuple):
    label: str
    text: str


class FloorPage(NamedTuple):
    floor: Floor
    memo: list[Labelled]
    plan: Plan
    legend: list[list[str]]
    faces: list[int]
    dark: list[bool]
    dice_typed: str
    dice_note: str
    key: Columns
    steps: list[Step]
    routes: list[Labelled]
    countdown: range
    deadline: range
    last_call: int
    encounters: list[Met]


class ReferencePage(NamedTuple):
    tables: Reference
    notes: list[str]


def floor_page(data: Data, width: float, height: float | None) -> FloorPage:
    """With no `height`, the key need not fit one page."""
    floor = read(data, Floor)
    entries, cells = key.entries(floor), [*floor.cells.values()]
    plan = with_tokens(floor.map, {entry.label: entry.tokens for entry in entries})
    arrival = floor.transmission
    memo = [
        Labelled("RE", floor.premise.text),
        Labelled("JRH TOLD THE CREW", f"“{floor.premise.brief}”"),
        Labelled("NOTE", floor.theme_rule),
    ]
    memo += [Labelled(f"ON ARRIVAL ({arrival.roll})", arrival.text)] if arrival else []
    memo = [line for line in memo if line.text]
    typed = [f"{cell.rolled}{'x' if cell.dark else ''}" for cell in cells]
    return FloorPage(
        floor=floor,
        memo=memo,
        plan=plan,
        legend=_legend(plan),
        faces=[cell.rolled for cell in cells],
        dark=[cell.dark for cell in cells],
        dice_typed=" / ".join(" ".join(typed[first : first + 3]) for first in (0, 3, 6)),
        dice_note=_dice_note(floor),
        key=shared_out(entries, [" ".join(line) for line in memo], plan["size"], width, height or inf),
        steps=_steps(floor),
        routes=_routes(floor),
        countdown=range(floor.clock.start, 0, -1),
        deadline=range(deadline_of(floor), 0, -1),
        last_call=LAST_CALL if floor.spare_ticks else floor.clock.omen,
        encounters=meetings(floor),
    )


def reference_page(data: Data) -> ReferencePage:
    tables = read(data, Reference)
    notes = [f"{kind.armour} armour. {kind.notes}" if kind.armour else kind.notes for kind in tables.denizens]
    return ReferencePage(tables, notes)


def thread_cast(data: Data) -> list[str]:
    thread = read(data, Thread)
    return [*map(key.person_line, thread.people), *(thing.text for thing in thread.things)]


def deadline_of(floor: Floor) -> int:
    """A long walk gets a longer track, so that only delay can run it out."""
    if floor.spare_ticks:
        return ticks_to_follow(floor) + floor.spare_ticks
    spare = max(0, ticks_to_follow(floor) - _USUAL_TICKS)
    return (floor.clock.deadline or floor.clock.start) + _BOXES_A_TICK * spare


def handout_legend(plan: Plan) -> list[list[str]]:
    locks = [["lock", "Card check"]] if any(door["kind"] == "lock" for door in plan["doors"]) else []
    return [["door", "Door"], *locks, ["solid", "Solid"], ["square", "1 metre"]]


def _legend(plan: Plan) -> list[list[str]]:
    glyphs, doors = {token["glyph"] for token in plan["tokens"]}, {door["kind"] for door in plan["doors"]}
    legend = [[glyph, meaning] for glyph, meaning in key.LEGEND.items() if glyph in glyphs]
    legend += [[kind, name] for kind, name in (("lock", "Card check"), ("secret", "Secret door")) if kind in doors]
    if any(space.get("secret") or space.get("shade") for space in plan["spaces"]):
        legend.append(["passage", "Hidden or dark"])
    return [*legend, ["square", "1 metre"]]


def _dice_note(floor: Floor) -> str:
    if floor.method.name == "cube":
        return f"Face {floor.method.face} of a cube; dice chose the rooms."
    if floor.method.name == "rogue":
        return f"Rogue, depth {floor.method.depth}; dice chose the rooms."
    return ""


def _routes(floor: Floor) -> list[Labelled]:
    goal = floor.premise.thing
    targets = [("the exit", [way.cells for way in floor.ways])]
    by_steps = floor.declared and floor.premise.steps
    if floor.declared and not by_steps and goal.name and goal.room not in (floor.entrance, floor.exit):
        targets.insert(0, (f"the {goal.name}", walks_to(floor, goal.room)))
    routes = [Labelled("By the steps", _way_by_steps(floor))] if by_steps else []
    for name, paths in filter(lambda target: target[1], targets):
        others = [path for path in paths[1:] if not floor.declared or not set(paths[0]) <= set(path)]
        ways = [_route(floor, paths[0], []), *(_route(floor, path, paths[0]) for path in others)]
        if floor.detour and paths[0][-1] == floor.detour_to:
            ways.append(f"Or pay for the shortcut in {floor.entrance}.")
        if name == "the exit" and floor.exit_lock:
            ways.append(f"It is barred: fetch what opens it from {floor.exit_lock.key_room}, or see {floor.exit}.")
        routes.append(Labelled(f"To {name}", " ".join(ways)))
    if floor.detour and not floor.detour_to:
        routes.append(Labelled("For a price", floor.detour))
    elif floor.detour and floor.detour_to not in [paths[0][-1] for _, paths in targets if paths]:
        routes.append(Labelled(f"To {floor.detour_to}", f"On foot, or pay for the shortcut in {floor.entrance}."))
    return routes


def _way_by_steps(floor: Floor) -> str:
    stops: list[tuple[str, list[str]]] = [(floor.entrance, [])]
    for number, leg in enumerate(legs(floor), 1):
        stops += [(label, []) for label in leg]
        stops[-1][1].append(f"step\xa0{number}")
    return ", ".join(f"**{label}** ({', '.join(steps)})" if steps else label for label, steps in stops) + "."


def _route(floor: Floor, path: list[str], first: list[str]) -> str:
    """A second way gives only what is in the rooms that the `first` does not pass."""
    rooms = []
    for label in path:
        found = [] if label in first else obstacles(floor, label)
        rooms.append(f"{label} ({'; '.join(found)})" if found else label)
    opening = "" if not first else "Or secretly " if is_hidden(floor, path) else "Or "
    return f"{opening}{', '.join(rooms)}."


def meetings(floor: Floor) -> list[Met]:
    return [_met(floor, index) for index in range(len(floor.encounters))]


def _met(floor: Floor, index: int) -> Met:
    met = floor.encounters[index]
    source = f" This is the one from {met.comes_from}, back on its feet if it was beaten." if met.comes_from else ""
    heading = "BOSS" if met.boss else _ORDINALS[index] if index < len(_ORDINALS) else "NEXT"
    change = "" if met.boss and floor.premise.steps else met.change
    return Met(heading, met.omen, key.denizen_line(met) + source, change)


def _steps(floor: Floor) -> list[Step]:
    """The boss's change belongs to the last step, whenever the boss itself comes."""
    steps = [Step(number, step.room, step.text) for number, step in enumerate(floor.premise.steps, 1)]
    change = " ".join(met.change for met in floor.encounters if met.boss)
    if steps:
        last = steps[-1]
        steps[-1] = last._replace(text=" ".join(filter(None, (change, floor.wording.finale, last.text))))
    return steps
