"""Passes that make a floor's entries point at one another, without moving a wall."""

from gen.games.floor import denizens
from gen.games.floor.layout import HIDDEN, WALKABLE, Layout
from gen.games.graph import every_path, paths_from
from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

Cells = dict[str, Data]


def note(cell: Data, kind: str, text: str) -> None:
    cell["notes"].append({"kind": kind, "text": text})


def add_premise(roller: Roller, layout: Layout, theme: Entry) -> Data:
    """A drama in three rooms, kept from the entrance where the floor has rooms enough."""
    places: dict[str, str] = {}
    for role in ("thing", "lead", "rival"):
        rooms = [cell for cell in layout.cells("room") if cell not in places.values()]
        spare = [cell for cell in layout.cells(*WALKABLE) if cell not in places.values()]
        inner = [cell for cell in rooms if cell != layout.entrance or role == "lead"]
        places[role] = roller.choose(f"premise.rooms.{role}", inner or rooms or spare)
    rooms_named = {f"{role}_room": cell for role, cell in places.items()}
    row = roller.given(**rooms_named).draw("premise", f"floor/premise/{slug(theme.text)}", "floor/premise/any")

    def person(role: str) -> Data:
        kind = row[f"{role}.kind"]
        return {
            "room": places[role],
            "name": row[f"{role}.name"],
            "kind": kind,
            **denizens.stats_by_name(roller, kind),
            "text": row[f"{role}.text"],
            "reaction": denizens.reaction(roller.under(f"premise.{role}"), "!hostile"),
        }

    clue_rooms = (places["lead"], places["rival"], places["thing"])
    return {
        **{name: row[name] for name in ("title", "text", "brief", "secret", "outcome", "late")},
        "people": [person(role) for role in ("lead", "rival") if row[f"{role}.name"]],
        "thing": {"room": places["thing"], "text": row["thing"]},
        "clues": [{"room": room, "text": text} for room, text in zip(clue_rooms, row.texts("clues"), strict=False)],
        "clock": row.texts("clock"),
    }


def hint_at_passages(roller: Roller, layout: Layout, cells: Cells) -> None:
    for passage in layout.cells(*HIDDEN):
        own = roller.under(f"cells.{passage}")
        rooms = [room for door in layout.secret_doors if passage in door for room in door if room != passage]
        covers = {room: own.text(f"cover.{room}", "floor/cover") for room in rooms}
        free = [room for room in layout.cells("room") if not cells[room]["hints"]] or layout.cells("room")
        teller = own.choose("hint.from", [room for room in free if room not in rooms] or free)
        door_room = own.choose("hint.door", [room for room in rooms if room != teller] or rooms)
        source = "denizen" if cells[teller]["denizen"] else "file"
        hint = own.given(door_room=door_room, cover=covers[door_room]).text("hint", f"floor/hint/{source}")
        cells[teller]["hints"].append({"passage": passage, "text": hint})
        cells[passage]["hinted_in"] = teller
        cells[passage]["secret_doors"] = [{"to": room, "cover": cover} for room, cover in covers.items()]
        for room, cover in covers.items():
            cells[room]["secret_doors"].append({"to": passage, "cover": cover})


def answer_card_checks(
    roller: Roller, layout: Layout, cells: Cells, checks: list[str], *, expected: bool
) -> str | None:
    """Give each check a way past, and put a card where it can be reached first. Returns the card's cell."""
    if not checks and not expected:
        return None
    beyond_entrance = [cell for cell in checks if cell != layout.entrance]
    reachable = list(paths_from(layout.entrance, layout.doors, avoiding=beyond_entrance))
    carried = [cell for cell in reachable if cells[cell]["denizen"] and cells[cell]["denizen"]["has_card"]]
    card = carried[0] if carried else roller.choose("card.room", reachable[1:] or reachable)
    if not carried:
        note(cells[card], "card", roller.text("card", "floor/card"))
    for cell in checks:
        way_past = roller.text(f"cells.{cell}.check", "floor/way-past")
        cells[cell]["check"] = {"card": None if cell == layout.entrance else card, "way_past": way_past}
    return card


def bar_near_exit(roller: Roller, layout: Layout, cells: Cells) -> Data | None:
    """An exit beside the entrance needs something from a far room."""
    from_entrance, from_exit = (paths_from(cell, layout.doors) for cell in (layout.entrance, layout.exit))
    (x1, y1), (x2, y2) = (map(ord, cell) for cell in (layout.entrance, layout.exit))
    if abs(x1 - x2) + abs(y1 - y2) > 1:
        return None
    rooms = [cell for cell in layout.cells("room") or from_exit if cell not in (layout.entrance, layout.exit)]
    walk = {cell: len(from_entrance[cell]) + len(from_exit[cell]) for cell in rooms or from_exit}
    key_room = roller.choose("exit_lock.room", [cell for cell in walk if walk[cell] == max(walk.values())])
    lock = roller.given(key_room=key_room, exit_room=layout.exit).draw("exit_lock", "floor/exit-lock")
    note(cells[layout.exit], "exit_lock", f"{lock.text} {lock['force']}".strip())
    note(cells[key_room], "exit_key", lock["key"])
    return {"key_room": key_room}


def ways_through(layout: Layout, cells: Cells) -> list[Data]:
    """The shortest way from entrance to exit, another if the doors allow one, and a bribe or bluff."""

    def way(path: list[str]) -> Data:
        between = path[1:-1]
        return {
            "cells": path,
            "hidden": any(layout.kinds[cell] in HIDDEN for cell in path),
            "meets": [f"{cells[cell]['denizen']['name']} ({cell})" for cell in between if cells[cell]["denizen"]],
            "checks": [cell for cell in path[:-1] if cells[cell]["check"]],
        }

    shortest = paths_from(layout.entrance, layout.doors)[layout.exit]
    others = [p for p in every_path(layout.entrance, layout.exit, layout.doors + layout.secret_doors) if p != shortest]
    others.sort(key=lambda path: len(set(path) & set(shortest)))
    return [way(path) for path in [shortest, *others[:1]]]


def detour(roller: Roller, layout: Layout, exit_lock: Data | None) -> str:
    paths = paths_from(layout.entrance, layout.doors)
    goal = exit_lock["key_room"] if exit_lock else layout.exit
    if len(paths[goal]) < 3:
        goal = list(paths)[-1]
    return roller.given(from_room=layout.entrance, to_room=goal).text("detour", "floor/detour")
