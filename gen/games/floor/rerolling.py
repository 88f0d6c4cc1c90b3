"""Rolling one part of a saved floor again, from what is stored."""

from collections.abc import Sequence

from gen.games.floor import denizens, passes, premise, rumours, stocking, weaving
from gen.games.floor.layout import CELLS, HIDDEN, SIDES, WALKABLE, Die, Layout
from gen.games.floor.model import Cell, Denizen, Note, Person, Reaction
from gen.games.floor.work import DENIZENS, Work
from gen.maps.paths import paths_from
from gen.marks import as_name
from gen.tables.built_in import stand_ins
from gen.tables.roller import Roller


def reroll(work: Work, steps: Sequence[str]) -> bool:
    """`steps` is a path into the floor, or the part that a roll was recorded under. False if it has no roll."""
    floor = work.floor
    work.ban_what_is_lacking()
    match steps:
        case ["map", *_]:
            passes.draw_map(work)
        case ["dice", label] | ["cells", label, "die" | "rolled"] if label in CELLS:
            _rebuild(work, _with_one_die_rolled(work, label))
        case ["dice" | "doors" | "entrance" | "exit", *_]:
            _rebuild(work, passes.rolled_layout(work.roller, work.theme, None, floor.method))
        case ["cells"]:
            for label in floor.cells:
                _restock(work, label)
        case ["cells", label, *inner] if label in floor.cells:
            return _in_cell(work, label, inner)
        case ["premise", "lead" | "rival" as role, *inner]:
            return reroll(work, ["premise", "people", "0" if role == "lead" else "1", *inner])
        case ["premise", "people", index, *inner] if int(index) < len(floor.premise.people):
            who, roller = floor.premise.people[int(index)], work.roller.under(f"premise.people.{index}")
            roller.forget("reaction")
            who.reaction = denizens.reaction(roller, "!hostile")
            if inner[:1] != ["reaction"]:
                recast(roller, who, floor.premise.people)
        case ["premise" | "title", *_]:
            _new_premise(work)
        case ["encounters"] | ["encounters", "far_room"]:
            for number in range(len(floor.encounters)):
                _new_encounter(work, number)
        case ["encounters", index, *inner]:
            return _in_encounter(work, int(index), inner)
        case ["card" | "card_room", *_] if floor.card_room:
            weaving.put_card(work, floor.card_room)
        case ["exit_lock", *_] if floor.exit_lock:
            weaving.bar_near_exit(work, floor.exit_lock.key_room)
        case ["rumours", *_] if floor.declared:
            rumours.spread(work)
        case ["detour" | "detour_to"]:
            weaving.offer_detour(work)
        case ["trail"] if floor.trail:
            floor.trail = work.roller.draw("trail", "floor/trail").text
        case ["sometimes" | "theme_rule"]:
            floor.theme_rule = passes.theme_rule(work.roller, work.theme)
        case _:
            return False
    return True


def recast(roller: Roller, who: Person, others: Sequence[Person]) -> None:
    """Somebody else in the same part."""
    roller.forget("name")
    roller.forget("manner")
    name = roller.draw("name", "floor/name").text
    if all(name != other.name for other in others):
        who.name, who.manner = name, roller.draw("manner", "floor/manner").text


def _in_cell(work: Work, label: str, steps: Sequence[str]) -> bool:
    cell = work.floor.cells[label]
    match steps:
        case []:
            _restock(work, label)
        case ["text" | "secret" | "draw"]:
            _new_situation(work, label)
        case ["epithet"] if cell.epithet:
            cell.epithet = work.roller.draw(f"cells.{label}.epithet", "floor/epithet").text
        case ["type" | "name" | "rule"]:
            stocking.name_cell(work, label)
        case ["denizen", *inner] if cell.denizen:
            if not _new_business(work, cell.denizen, f"cells.{label}.denizen", inner, label):
                _new_denizen(work, label, cell.denizen.id)
        case ["file", *_] if cell.file:
            cell.file = stocking.file(work, label)
        case ["item", *inner] if cell.kind == "room" or cell.item:
            cell.item = stocking.item(work, label, certain=inner != ["chance"])
        case ["second_item", *_] if cell.second_item:
            cell.second_item = stocking.second_item(work, label)
        case ["check", *_] if cell.check:
            cell.check.way_past = weaving.way_past(work, label)
        case ["cover" | "hint" | "secret_doors", *_] if cell.kind in HIDDEN:
            weaving.hint_at(work, label)
        case ["hints", index, *_] if cell.hints[int(index)].passage in work.cells(*HIDDEN):
            weaving.hint_at(work, cell.hints[int(index)].passage)
        case ["secret_doors", index, *_]:
            weaving.hint_at(work, cell.secret_doors[int(index)].to)
        case ["notes", index, *_] if cell.notes[int(index)].kind == "card":
            weaving.put_card(work, label)
        case ["notes", index, *_] if cell.notes[int(index)].kind.startswith("exit_") and work.floor.exit_lock:
            weaving.bar_near_exit(work, work.floor.exit_lock.key_room)
        case _:
            return False
    return True


def _restock(work: Work, label: str) -> None:
    """All that its own die gave it. What the premise, the locks and the game master put there stays."""
    cell = work.floor.cells[label]
    name = cell.name
    stocking.name_cell(work, label)
    cell.name = name if work.is_own(name) else cell.name
    _new_situation(work, label)
    if cell.denizen:
        _new_denizen(work, label, "")
    stocking.give_contents(work, label)
    if cell.check:
        cell.check.way_past = weaving.way_past(work, label)


def _new_situation(work: Work, label: str) -> None:
    cell = work.floor.cells[label]
    if cell.claimed and not work.is_own(cell.text):
        cell.notes.append(Note(kind="scene", text=cell.text, draw=cell.draw))
    stocking.give_situation(work, label)


def _new_denizen(work: Work, label: str, same_id: str) -> None:
    floor = work.floor
    who = floor.cells[label].denizen = denizens.for_room(work, label)
    who.id = same_id or who.id
    denizens.give_business(work, who, f"cells.{label}.denizen", label)
    denizens.give_card(work, who)
    denizens.find_the_boss(work)
    for way in floor.ways:
        way.meets = [weaving.met_in(work, label) if met.endswith(f"({label})") else met for met in way.meets]


def _new_business(work: Work, who: Denizen, path: str, steps: Sequence[str], room: str = "") -> bool:
    match steps:
        case ["activity"]:
            who.activity = ""
        case ["want" | "offers"]:
            who.want, steps = "", ["want"]
        case ["reaction", *_]:
            who.reaction = Reaction()
        case _:
            return False
    work.roller.forget(f"{path}.{steps[0]}")
    denizens.give_business(work, who, path, room)
    return True


def _in_encounter(work: Work, index: int, steps: Sequence[str]) -> bool:
    met, path = work.floor.encounters[index], f"encounters.{index}"
    if steps[:1] == ["omen"]:
        met.omen = ""
        work.roller.forget(f"{path}.omen")
        denizens.give_omen(work, met, path)
    elif steps == ["change"]:
        _new_premise(work)
    elif not _new_business(work, met, path, steps):
        _new_encounter(work, index, same_boss=steps != ["kind"])
    return True


def _new_encounter(work: Work, index: int, *, same_boss: bool = True) -> None:
    """The premise and its rewards are written for one boss, so that stays unless its kind is what is rerolled."""
    old, path = work.floor.encounters[index], f"encounters.{index}"
    boss = work.kind_named(old.kind) if old.boss and same_boss and work.floor.declared else None
    met = work.floor.encounters[index] = denizens.wanderer(work, index, old.change, boss)
    met.id = old.id
    work.ban_what_is_lacking()
    denizens.give_business(work, met, path)
    denizens.give_omen(work, met, path)
    denizens.give_card(work, met)
    denizens.find_the_boss(work)
    _redraw_what_no_longer_fits(work)


def _new_premise(work: Work) -> None:
    """In the same rooms."""
    floor, old = work.floor, work.floor.premise
    rooms = [*dict.fromkeys(one.room for one in old.placed() if one.room in work.cells(*WALKABLE))]
    premise.withdraw(work)
    premise.cast_premise(work, rooms)
    for label in rooms:
        if not floor.cells[label].text:
            stocking.give_situation(work, label)
    work.ban_what_is_lacking()
    passes.finish_encounters(work)
    denizens.deal_cards(work, in_rooms=False)
    if floor.premise.thing.room != old.thing.room and floor.detour_to:
        weaving.offer_detour(work)
    people = [as_name(who.id, who.name) for who in floor.premise.people] or [stand_ins(DENIZENS)["lead"]]
    for index, who in enumerate(old.people):
        work.successors[who.id] = people[index % len(people)]
    _redraw_what_no_longer_fits(work)


def _with_one_die_rolled(work: Work, label: str) -> Layout:
    layout = work.layout
    work.roller.forget(f"dice.{label}")
    layout.dice[label] = Die(work.roller.roll(f"dice.{label}", "d6"), layout.dice[label].dark)
    if work.floor.method.name != "dice":
        return layout
    return passes.rolled_layout(work.roller, work.theme, layout.dice, work.floor.method)


def _rebuild(work: Work, layout: Layout) -> None:
    """Rooms whose dice have not changed stay as they are, and the premise moves if it has lost a room."""
    floor, before = work.floor, dict(work.floor.cells)
    was = work.layout
    changed = [
        label
        for label in CELLS
        if any(
            getattr(was, part).get(label) != getattr(layout, part).get(label) for part in ("dice", "kinds", "features")
        )
    ]
    if not changed:
        return
    for label in changed:
        floor.cells[label].denizen = None
    passes.lay_cells(work, layout, changed)
    moves = _new_homes(work, changed)
    for label, home in moves.items():
        old = before[label]
        work.successors[old.id] = work.mention(home)
        floor.cells[home].notes += [note for note in old.notes if note.kind != "scene"]
        floor.cells[home].used_as = old.used_as or floor.cells[home].used_as
        scenes: list[Cell | Note] = [old] if old.claimed else []
        for scene in [*scenes, *(note for note in old.notes if note.kind == "scene")]:
            premise.dress(work, home, scene.text, scene.draw)
    for placed in [*floor.premise.placed(), *([floor.thread] if floor.thread else [])]:
        placed.room = moves.get(placed.room, placed.room)
    passes.put_locks(work)
    work.ban_what_is_lacking()
    stocking.dress_cells(work, changed)
    weaving.hint_at_passages(work)
    weaving.find_ways_out(work)
    denizens.deal_cards(work)
    denizens.find_the_boss(work)
    if floor.rumours:
        rumours.spread(work)
    passes.draw_map(work)
    _redraw_what_no_longer_fits(work)


def _new_homes(work: Work, changed: list[str]) -> dict[str, str]:
    """Where whatever stood in each changed cell goes: the same cell if that is still a room, or else the nearest."""
    rooms, story = work.cells("room"), {one.room for one in work.floor.premise.placed()}
    moves = {label: label for label in changed if label in rooms}
    for label in sorted(set(changed) - set(rooms)):
        taken = story | {moves[other] for other in story if other in moves}
        free = [room for room in rooms if room not in taken] or [
            room for room in work.cells(*WALKABLE) if room not in taken
        ]
        nearest = [cell for cell in paths_from(label, SIDES) if cell in (free or rooms)]
        moves[label] = nearest[0]
    return moves


def _redraw_what_no_longer_fits(work: Work) -> None:
    """Such as a trick against a boss who has been replaced."""
    for part in work.roller.parts_tagged(work.lacking()):
        reroll(work, part.split("."))
