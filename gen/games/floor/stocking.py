"""What each cell of a floor holds by itself, before entries are tied to one another."""

from gen.games.floor import denizens
from gen.games.floor.architect import Fitting
from gen.games.floor.layout import CELLS, HIDDEN, Layout
from gen.games.floor.older_methods import rogue_contents
from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

_COMMON_ITEM_IN_6 = 4


class Stocker:
    def __init__(self, roller: Roller, layout: Layout, theme: Entry, method: str, depth: int) -> None:
        self.roller, self.layout, self.theme, self.method, self.depth = roller, layout, theme, method, depth
        self.fittings: dict[str, Fitting] = {}
        self.checks: list[str] = []
        self.met_unique: list[str] = []
        self.rooms = layout.cells("room")
        self.hazard = roller.choose("hazard", [cell for cell in self.rooms if cell != layout.entrance] or self.rooms)

    def cells(self) -> dict[str, Data]:
        return {cell: self.cell(cell) for cell in CELLS}

    def cell(self, cell: str) -> Data:
        layout, roller = self.layout, self.roller.under(f"cells.{cell}")
        die, kind = layout.dice[cell], layout.kinds[cell]
        data: Data = {
            "rolled": die.face,
            "die": 3 if cell in layout.turned else die.face,
            "dark": die.dark,
            "kind": kind,
            **dict.fromkeys(("name", "seen_as", "text", "secret", "rule", "feature", "feature_rule"), ""),
            **dict.fromkeys(("denizen", "file", "item", "second_item", "check")),
            "hints": [],
            "notes": [],
            "secret_doors": [],
        }
        if feature := layout.features.get(cell):
            data |= {"feature": feature, "feature_rule": roller.lookup("floor/feature", feature)["rule"]}
        if kind == "room":
            far_room = roller.choose("far_room", [room for room in self.rooms if room != cell] or [cell])
            return data | self.room(roller.given(far_room=far_room), cell)
        data["name"] = roller.lookup("floor/space", kind)["name"]
        data["text"] = roller.text("text", f"floor/passage/{kind}")
        if kind in HIDDEN and die.face == 6:
            if roller.roll("item.kind", "d6") > 3:
                data["item"] = {"name": "", "use": roller.text("item.intel", "floor/intel")}
            else:
                data["item"] = _item(roller.draw("item", "floor/item"))
        return data

    def room(self, roller: Roller, cell: str) -> Data:
        face, feature = self.layout.dice[cell].face, self.layout.features.get(cell)
        theme = slug(self.theme.text)
        kind = roller.at_face("type", f"floor/rooms/{theme}", face)
        dangerous = feature == "yellow" or (cell == self.hazard and self.method != "cube")
        situations = f"floor/room/{theme}/{kind['key'] or slug(kind.text)}"
        situation = roller.draw("text", situations, "floor/room/any", prefer=["hazard"] * dangerous)
        furniture = ["stacks"] if feature == "maze" else kind.texts("furniture")
        self.fittings[cell] = Fitting(furniture, kind.texts("shapes"))
        if "check" in kind.row.tags or feature == "red":
            self.checks.append(cell)
        data: Data = {
            "name": kind.text,
            "seen_as": kind["seen_as"],
            "rule": kind["rule"],
            "text": situation.text,
            "secret": situation["secret"],
        }
        occupied, treasure = face % 2 == 0, face > 3
        if self.method == "rogue":
            contents = rogue_contents(self.depth, roller.stream("contents"))
            occupied, data["gold"] = contents.monster, contents.gold
        elif self.method == "cube":
            occupied, treasure = feature == "orange", feature in ("green", "red")
        if occupied:
            data["denizen"] = self.denizen(roller.under("denizen"))
        else:
            subject = roller.draw("file.kind", "floor/file")
            file = roller.draw("file", f"floor/file/{subject['key'] or slug(subject.text)}", "floor/file/documentation")
            data["file"] = {"kind": subject.text, "title": file.text, "line": file["line"]}
        if treasure or "stocked" in kind.row.tags:
            data["item"] = _item(roller.draw("item", "floor/item"))
        elif roller.roll("item.chance", "d6") <= _COMMON_ITEM_IN_6:
            data["item"] = _item(roller.draw("item", "floor/item/common"))
        if "stocked" in kind.row.tags:
            data["second_item"] = _item(roller.draw("second_item", "floor/item"))
        return data

    def denizen(self, roller: Roller) -> Data:
        kind = roller.draw("kind", denizens.TABLE)
        if kind.text in self.met_unique:
            kind = roller.draw("instead", denizens.TABLE, prefer=["!unique"])
        if "unique" in kind.row.tags:
            self.met_unique.append(kind.text)
        return denizens.denizen(roller, kind)


def _item(entry: Entry) -> Data:
    return {"name": entry.text, "program": entry["program"], "use": entry["use"]}
