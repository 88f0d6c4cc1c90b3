"""Passes that put locks, keys, hints and second ways on a floor, without moving a wall."""

from gen.document.mentions import with_names_found
from gen.games.floor.layout import HIDDEN
from gen.games.floor.model import Check, ExitLock, Hint, Note, Route, SecretDoor
from gen.games.floor.routes import has_a_real_choice, is_hidden, obstacles, walks_to
from gen.games.floor.work import Work
from gen.maps.paths import paths_from
from gen.marks import as_name
from gen.text import BOLD


def put_card_checks(work: Work) -> None:
    """A theme that hands out cards has somewhere to show one."""
    floor = work.floor
    checks = [label for label, cell in floor.cells.items() if cell.feature == "red" or work.is_tagged(label, "check")]
    if not checks and "cards" in work.theme.row.tags:
        checks = [floor.premise.thing.room]
    for label, cell in floor.cells.items():
        if label not in checks:
            cell.check = None
        elif not cell.check:
            cell.check = Check(way_past=way_past(work, label))
    put_card(work)


def way_past(work: Work, label: str) -> str:
    work.roller.forget(f"cells.{label}.check")
    return work.roller.draw(f"cells.{label}.check", "floor/way-past").text


def put_card(work: Work, room: str = "") -> None:
    """Where it can be reached before any check."""
    floor = work.floor
    checks = {label: cell.check for label, cell in floor.cells.items() if cell.check}
    _remove_notes(work, "card")
    work.roller.forget("card")
    floor.card_room = None
    if not checks:
        return
    reachable = [*paths_from(floor.entrance, work.layout.doors, avoiding=checks)]
    floor.card_room = room or work.roller.choose("card.room", _quietest(work, reachable[1:]) or [floor.entrance])
    text = work.roller.draw("card", "floor/card").text
    floor.cells[floor.card_room].notes.append(_key_note(work, "card", text, "ACCESS CARD"))
    for label, check in checks.items():
        check.card = None if label == floor.card_room else floor.card_room


def bar_near_exit(work: Work, room: str = "") -> None:
    """An exit beside the entrance needs something from a far room."""
    floor, doors = work.floor, work.layout.doors
    _remove_notes(work, "exit_lock", "exit_key")
    work.roller.forget("exit_lock")
    floor.exit_lock = None
    (x1, y1), (x2, y2) = (map(ord, label) for label in (floor.entrance, floor.exit))
    if abs(x1 - x2) + abs(y1 - y2) > 1:
        return
    from_entrance, from_exit = (paths_from(label, doors) for label in (floor.entrance, floor.exit))
    rooms = [label for label in work.cells("room") if label not in (floor.entrance, floor.exit)]
    walk = {label: len(from_entrance[label]) + len(from_exit[label]) for label in rooms or from_exit}
    furthest = [label for label in walk if walk[label] == max(walk.values())]
    room = room or work.roller.choose("exit_lock.room", _quietest(work, furthest))
    roller = work.roller.given(key_room=work.mention(room), exit_room=work.mention(floor.exit))
    lock = roller.draw("exit_lock", "floor/exit-lock")
    key = _key_note(work, "exit_key", lock["key"], lock["thing"] or next(iter(BOLD.findall(lock["key"])), "way out"))
    barred = with_names_found(f"{lock.text} {lock['force']}".strip(), {key.name: key.id})
    floor.cells[floor.exit].notes.append(Note(kind="exit_lock", text=barred))
    floor.cells[room].notes.append(key)
    floor.exit_lock = ExitLock(key_room=room)


def offer_detour(work: Work) -> None:
    """A way for a price: to the goal if that has only one way to it, or else to wherever it saves most.

    It leads next door only if the goal has no other second way, or the floor has nowhere further.
    """
    floor, goal = work.floor, work.floor.premise.thing.room
    paths = paths_from(floor.entrance, work.layout.doors)

    def worth(label: str) -> tuple[bool, bool, int]:
        skipped = sum(1 + len(obstacles(floor, room)) for room in paths[label][1:-1])
        only_way = label == goal and not has_a_real_choice(floor, label)
        return only_way, skipped > 1 and label in (goal, floor.exit) and not has_a_real_choice(floor, label), skipped

    wanted = {floor.exit, *(one.room for one in floor.premise.placed())} - {floor.entrance}
    cut_off = [goal] if len(walks_to(floor, goal)) < 2 else []
    far = [label for label in paths if len(paths[label]) > 2 or label in cut_off]
    floor.detour_to = max([label for label in far if label in wanted] or far or paths, key=worth)
    floor.detour_to = floor.detour_to if any(worth(floor.detour_to)) else [*paths][-1]
    floor.detour = detour(work)


def detour(work: Work) -> str:
    rooms = {"from_room": work.floor.entrance, "to_room": work.floor.detour_to}
    work.roller.forget("detour")
    return (
        work.roller.given(**{slot: work.mention(at) for slot, at in rooms.items()}).draw("detour", "floor/detour").text
    )


def hint_at_passages(work: Work) -> None:
    passages = work.cells(*HIDDEN)
    for cell in work.floor.cells.values():
        cell.hints = [hint for hint in cell.hints if work.is_own(hint.text)]
        cell.secret_doors, cell.hinted_in = [], ""
    for passage in passages:
        hint_at(work, passage)


def hint_at(work: Work, passage: str) -> None:
    """Hide its doors, and have somebody or some file give away the first that the crew will come to."""
    cells, roller = work.floor.cells, work.roller.under(f"cells.{passage}")
    roller.forget("cover")
    roller.forget("hint")
    for cell in cells.values():
        cell.hints = [hint for hint in cell.hints if hint.passage != passage or work.is_own(hint.text)]
        cell.secret_doors = [door for door in cell.secret_doors if door.to != passage]
    rooms = [room for door in work.layout.secret_doors if passage in door for room in door if room != passage]
    covers = {room: roller.draw(f"cover.{room}", "floor/cover").text for room in rooms}
    paths = paths_from(work.floor.entrance, work.layout.doors)
    door_room = min(rooms, key=lambda room: len(paths.get(room, cells)))
    on_the_way = [room for room in paths.get(door_room, []) if cells[room].kind == "room"] or work.cells("room")
    free = [room for room in on_the_way if not cells[room].hints] or on_the_way
    earlier = _quietest(work, [room for room in free if room != door_room] or free)
    teller = cells[passage].hinted_in or roller.choose("hint.from", earlier)
    table = "floor/hint/denizen" if cells[teller].denizen else "floor/hint/file"
    hint = roller.given(door_room=work.mention(door_room), cover=covers[door_room]).draw("hint", table)
    cells[teller].hints.append(Hint(passage=passage, text=hint.text))
    cells[passage].hinted_in = teller
    cells[passage].secret_doors = [SecretDoor(to=room, cover=cover) for room, cover in covers.items()]
    for room, cover in covers.items():
        cells[room].secret_doors.append(SecretDoor(to=passage, cover=cover))


def find_ways_out(work: Work) -> None:
    cells = work.floor.cells
    work.floor.ways = [
        Route(
            cells=path,
            hidden=is_hidden(work.floor, path),
            meets=[met_in(work, label) for label in path[1:-1] if cells[label].denizen],
            checks=[label for label in path[:-1] if cells[label].check],
        )
        for path in walks_to(work.floor, work.floor.exit)
    ]


def met_in(work: Work, label: str) -> str:
    who = work.floor.cells[label].denizen
    return f"{as_name(who.id, who.name) if who else ''} ({label})"


def _quietest(work: Work, labels: list[str]) -> list[str]:
    """Those that the premise leaves alone, if any, so that its rooms' entries stay short."""
    busy = {one.room for one in work.floor.premise.placed()}
    return [label for label in labels if label not in busy] or labels


def _key_note(work: Work, kind: str, text: str, name: str) -> Note:
    entity = work.ids.new("thing")
    return Note(kind=kind, id=entity, name=name, text=with_names_found(text, {name: entity}))


def _remove_notes(work: Work, *kinds: str) -> None:
    for cell in work.floor.cells.values():
        cell.notes = [note for note in cell.notes if note.kind not in kinds or (work.is_own(note.text) and not note.id)]
