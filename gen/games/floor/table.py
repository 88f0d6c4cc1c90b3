"""Floors as they are uncovered at the table."""

from collections.abc import Collection, Iterator

from gen.document.parts import joined
from gen.games.floor.key import known_as
from gen.games.floor.layout import WALKABLE
from gen.games.floor.model import Dungeon, Floor, read
from gen.games.stored import Data
from gen.games.table_view import Drawing, Sight, TableView, handout, run_on
from gen.maps.uncovering import uncovered
from gen.text import plain


def table_view(data: Data) -> TableView:
    if "floors" not in data:
        floor = read(data, Floor)
        return _of_floors(floor.title, _told_by_jrh(floor), {"": floor})
    dungeon = read(data, Dungeon)
    floors = {f"floors.{index}": floor for index, floor in enumerate(dungeon.floors)}
    return _of_floors(dungeon.title, [dungeon.briefing.text], floors)


def _of_floors(title: str, briefing: list[str], floors: dict[str, Floor]) -> TableView:
    """Each floor is under its path in the document."""

    def draw(shown: Collection[str]) -> Iterator[Drawing]:
        for floor in floors.values():
            if labels := {label: label for label, cell in floor.cells.items() if cell.id in shown}:
                caption = f"Floor {floor.number}" if floor.number else ""
                yield from (Drawing(caption, svg) for _, svg in uncovered(floor.map, labels))

    return TableView(title, briefing, [one for path, floor in floors.items() for one in _sights(floor, path)], draw)


def _told_by_jrh(floor: Floor) -> list[str]:
    return [*filter(None, (f"“{floor.premise.brief}”", " ".join(floor.rumours), floor.theme_rule))]


def _sights(floor: Floor, path: str) -> Iterator[Sight]:
    number = f"{floor.number}·" if floor.number else ""
    if floor.number:
        yield handout(str(floor.number), "From JRH", " ".join(_told_by_jrh(floor)))
    for label, cell in floor.cells.items():
        if cell.kind in WALKABLE:
            seen = run_on(*(note.text for note in cell.notes if note.kind == "scene"), cell.text)
            name = known_as(cell, cell.seen_as or cell.name)
            yield Sight(cell.id, "place", number + label, name, seen, joined(path, "cells", label))
        if cell.file:
            yield handout(number + label, plain(cell.file.title), f"“{cell.file.line}”")
    yield from (handout(number + clue.room, "A clue", clue.text) for clue in floor.premise.clues)
