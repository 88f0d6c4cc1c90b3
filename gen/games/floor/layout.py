"""Nine dice to rooms, passages and doors."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from gen.errors import UserError, quoted
from gen.maps.paths import paths_from

CELLS = [column + row for row in "123" for column in "ABC"]
SIDES = [(a, b) for a, b in combinations(CELLS, 2) if abs(ord(a[0]) - ord(b[0])) + abs(int(a[1]) - int(b[1])) == 1]
WALKABLE = ("room", "stairwell", "corridor")
HIDDEN = ("unlit", "peepholes", "closet")
_DARK_KINDS = {1: "solid", 2: "ducts", 3: "corridor", 4: "unlit", 5: "peepholes", 6: "peepholes"}
Door = tuple[str, str]


class Die(NamedTuple):
    face: int
    dark: bool


@dataclass
class Layout:
    dice: dict[str, Die]
    kinds: dict[str, str]
    entrance: str
    exit: str
    doors: list[Door]
    secret_doors: list[Door] = field(default_factory=list)
    turned: Collection[str] = ()
    features: dict[str, str] = field(default_factory=dict)  # What another method says about a cell.

    def cells(self, *kinds: str) -> list[str]:
        return [cell for cell in CELLS if self.kinds[cell] in kinds]


def beside(cell: str) -> list[str]:
    return [other for side in SIDES if cell in side for other in side if other != cell]


def parse_dice(text: str) -> dict[str, Die]:
    compact = re.sub(r"[\s,;/|]", "", text.lower().replace("×", "x"))
    if not re.fullmatch(r"([1-6]x?){9}", compact):
        fix = 'Give nine faces from 1 to 6, with x after each dark one: "4 2 5x / 1 3x 5 / 6 3 6x".'
        raise UserError(f"Cannot read the dice {quoted(text)}.", fix=fix)
    return {cell: Die(int(die[0]), "x" in die) for cell, die in zip(CELLS, re.findall(r"\dx?", compact), strict=True)}


def find_cell(dice: dict[str, Die], rule: str, taken: str = "") -> str:
    """`rule` is tried part by part: '5, highest' is a light 5, or else the highest light die."""
    for part in rule.lower().split(","):
        words = part.split()
        cells = [cell for cell in CELLS if cell != taken and dice[cell].dark == ("dark" in words)]
        if cells and "lowest" in words:
            return min(cells, key=lambda cell: dice[cell].face)
        if cells and "highest" in words:
            return max(cells, key=lambda cell: dice[cell].face)
        if found := [cell for cell in cells if str(dice[cell].face) in words]:
            return found[0]
    raise UserError(f"No die fits the rule {quoted(rule)}.", fix="End the rule with 'lowest' or 'highest'.")


def lay_out(dice: dict[str, Die], entrance_rule: str, exit_rule: str) -> Layout:
    entrance = find_cell(dice, entrance_rule)
    way_out = find_cell(dice, exit_rule, taken=entrance)
    kinds = {cell: _DARK_KINDS[die.face] if die.dark else "room" for cell, die in dice.items()}
    kinds |= {cell: "stairwell" for cell in (entrance, way_out) if dice[cell].dark}
    turned = _fewest_to_turn(dice, kinds, entrance)
    kinds |= dict.fromkeys(turned, "corridor")
    reached = paths_from(entrance, _open_doors(kinds))
    kinds |= {cell: "solid" for cell, kind in kinds.items() if kind == "corridor" and cell not in reached}
    layout = Layout(dice, kinds, entrance, way_out, _open_doors(kinds), turned=turned)
    for cell in layout.cells(*HIDDEN):
        _add_passage(layout, cell)
    return layout


def _open_doors(kinds: dict[str, str]) -> list[Door]:
    return [(a, b) for a, b in SIDES if kinds[a] in WALKABLE and kinds[b] in WALKABLE]


def _fewest_to_turn(dice: dict[str, Die], kinds: dict[str, str], entrance: str) -> tuple[str, ...]:
    needed = {cell for cell, kind in kinds.items() if kind in ("room", "stairwell")}
    closed = [cell for cell in CELLS if kinds[cell] not in WALKABLE]
    choices = [choice for count in range(len(closed) + 1) for choice in combinations(closed, count)]
    choices.sort(key=lambda choice: (len(choice), sum(dice[cell].face > 2 for cell in choice)))
    return next(
        choice
        for choice in choices
        if needed <= paths_from(entrance, _open_doors(kinds | dict.fromkeys(choice, "corridor"))).keys()
    )


def _add_passage(layout: Layout, cell: str) -> None:
    rooms = [other for other in beside(cell) if layout.kinds[other] in ("room", "stairwell")]
    if len(rooms) < 2:
        layout.kinds[cell] = "closet" if rooms else "solid"
    elif layout.kinds[cell] == "unlit":
        rooms = list(max(combinations(rooms, 2), key=lambda pair: len(paths_from(pair[0], layout.doors)[pair[1]])))
    layout.secret_doors += [side for side in SIDES if cell in side and set(side) & set(rooms)]
