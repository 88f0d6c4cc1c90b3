"""What each cell of a floor holds by its own die."""

from gen.games.floor import denizens
from gen.games.floor.layout import HIDDEN, Layout
from gen.games.floor.model import Cell, File, Item
from gen.games.floor.older_methods import rogue_contents
from gen.games.floor.work import Work, key_of_row
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

_COMMON_ITEM_IN_6 = 4


def lay_cell(work: Work, layout: Layout, label: str) -> None:
    die, roller = layout.dice[label], work.roller.under(f"cells.{label}")
    roller.forget()
    cell = work.floor.cells[label] = Cell(
        id=work.ids.new("place"),
        rolled=die.face,
        die=3 if label in layout.turned else die.face,
        dark=die.dark,
        kind=layout.kinds[label],
        feature=layout.features.get(label, ""),
    )
    if cell.feature:
        cell.feature_rule = roller.lookup("floor/feature", cell.feature)["rule"]


def give_type_and_denizen(work: Work, label: str) -> None:
    """What the dice settle before there is a story."""
    cell, roller = work.floor.cells[label], work.roller.under(f"cells.{label}")
    name_cell(work, label)
    if cell.kind != "room":
        return
    occupied = cell.feature == "orange" if work.floor.method.name == "cube" else cell.rolled % 2 == 0
    if work.floor.method.name == "rogue":
        cell.gold, occupied = rogue_contents(work.floor.method.depth, roller.stream("contents"))
    if occupied:
        cell.denizen = denizens.for_room(work, label)


def tell_rooms_apart(work: Work, labels: list[str]) -> None:
    cells = work.floor.cells
    for label in labels:
        alike = [cell for cell in cells.values() if cell.name == cells[label].name and not cell.epithet]
        if cells[label].kind == "room" and len(alike) > 1:
            cells[label].epithet = work.roller.draw(f"cells.{label}.epithet", "floor/epithet").text


def name_cell(work: Work, label: str) -> None:
    cell = work.floor.cells[label]
    if cell.kind == "room":
        kind = _roller(work, label).at_face("type", work.room_table, cell.rolled)
        cell.name, cell.seen_as, cell.rule = kind.text, kind["seen_as"], kind["rule"]
    else:
        cell.name = work.roller.lookup("floor/space", cell.kind)["name"]


def dress_cells(work: Work, labels: list[str]) -> None:
    """Fill in all that the premise has left empty. One room is wished a hazard."""
    floor = work.floor
    free = [label for label in labels if floor.cells[label].kind == "room" and not floor.cells[label].text]
    hazard = work.roller.choose("hazard", [label for label in free if label != floor.entrance] or free or [""])
    for label in labels:
        if not floor.cells[label].text:
            give_situation(work, label, dangerous=label == hazard and floor.method.name != "cube")
        give_contents(work, label)


def give_situation(work: Work, label: str, *, dangerous: bool = False) -> None:
    cell, roller = work.floor.cells[label], _roller(work, label)
    roller.forget("text")
    tables = [f"floor/passage/{cell.kind}"]
    if cell.kind == "room":
        tables = [f"floor/room/{slug(work.floor.theme)}/{key_of_row(work.room_type(label))}", "floor/room/any"]
    wish = ["hazard"] if dangerous or cell.feature == "yellow" else []
    prefer = ["!hazard"] if label == work.floor.entrance else []
    row = roller.filled(roller.drawn("text", *tables, prefer=prefer, wish=wish))
    cell.text, cell.secret, cell.draw, cell.claimed = row.text, row["secret"], row["draw"], False
    cell.hazard = "hazard" in row.row.tags


def give_contents(work: Work, label: str) -> None:
    cell = work.floor.cells[label]
    if cell.denizen:
        denizens.give_business(work, cell.denizen, f"cells.{label}.denizen", label)
    elif cell.kind == "room":
        cell.file = file(work, label)
    cell.item = item(work, label)
    if work.is_tagged(label, "stocked"):
        cell.second_item = second_item(work, label)


def file(work: Work, label: str) -> File:
    roller = _roller(work, label)
    roller.forget("file")
    subject = roller.draw("file.kind", "floor/file")
    row = roller.draw("file", f"floor/file/{key_of_row(subject)}", "floor/file/documentation")
    return File(kind=subject.text, title=row.text, line=row["line"])


def item(work: Work, label: str, *, certain: bool = False) -> Item | None:
    cell, roller = work.floor.cells[label], _roller(work, label)
    roller.forget("item")
    if cell.kind in HIDDEN and cell.rolled == 6:
        intel = roller.roll("item.kind", "d6") > 3
        return (
            Item(use=roller.draw("item.intel", "floor/intel").text)
            if intel
            else _item(roller.draw("item", "floor/item"))
        )
    if cell.kind != "room":
        return None
    treasure = cell.feature in ("green", "red") if work.floor.method.name == "cube" else cell.rolled > 3
    if treasure or work.is_tagged(label, "stocked"):
        return _item(roller.draw("item", "floor/item"))
    if certain or roller.roll("item.chance", "d6") <= _COMMON_ITEM_IN_6:
        return _item(roller.draw("item", "floor/item/common"))
    return None


def second_item(work: Work, label: str) -> Item:
    roller = _roller(work, label)
    roller.forget("second_item")
    return _item(roller.draw("second_item", "floor/item"))


def _item(entry: Entry) -> Item:
    return Item(name=entry.text, program=entry["program"], use=entry["use"])


def _roller(work: Work, label: str) -> Roller:
    roller = work.roller.under(f"cells.{label}")
    far_room = roller.stream("far_room").choice([room for room in work.cells("room") if room != label] or [label])
    return roller.given(far_room=work.mention(far_room))
