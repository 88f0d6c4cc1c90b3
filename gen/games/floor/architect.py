"""From a layout to a drawn plan: each room's shape, its doorways and its furniture.

Nothing that the players' map shows depends on a secret, so its shape gives none away.
"""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from gen.data import Data
from gen.dice.address import Stream
from gen.games.floor.layout import CELLS, HIDDEN, WALKABLE, Layout
from gen.maps.furnishing import Placed, Room
from gen.maps.outlines import cut_corners
from gen.maps.plan import Point, Rect, Square, edge_between, sign, squares_inside

_SPANS = (7, 8, 9)
_SHELL = sum(_SPANS) + len(_SPANS) + 1
_LANDING = 2
_FOR_TOKENS = 11  # Squares of a room that are left clear for what the game master's map adds.
_STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_TURNS = {"south": 0, "west": 1, "north": 2, "east": 3}
_OUTER_SIDES = {"A": "west", "C": "east", "1": "north", "3": "south"}
# Which corners are cut, clockwise from top left, and how.
_SHAPES = {
    "plain": ("", ""),
    "ell": ("0", "notch"),
    "tee": ("01", "notch"),
    "zigzag": ("02", "notch"),
    "cross": ("0123", "notch"),
    "bay": ("01", "chamfer"),
    "octagon": ("0123", "chamfer"),
    "apse": ("01", "round"),
    "sweep": ("0", "round"),
    "round": ("0123", "round"),
}


class Fitting(NamedTuple):
    furniture: list[str]
    shapes: list[str]


class Gate(NamedTuple):
    cell: str
    label: str
    symbol: str


class _Chamber(NamedTuple):
    rect: Rect
    outline: list[Point]
    floor: set[Square]

    def doorstep(self, side: str, lane: int) -> Square | None:
        """The square just inside a straight stretch of wall, if the wall is straight there."""
        rect = self.rect
        square = {
            "north": (lane, rect.y),
            "south": (lane, rect.bottom - 1),
            "west": (rect.x, lane),
            "east": (rect.right - 1, lane),
        }[side]
        return square if square in self.floor else None


def draw_up(
    layout: Layout,
    fittings: dict[str, Fitting],
    gates: list[Gate],
    locked: Collection[str],
    stream_for: Callable[[str], Stream],
) -> Data:
    return _Architect(layout, gates, locked, stream_for).plan(fittings)


class _Architect:
    def __init__(
        self, layout: Layout, gates: list[Gate], locked: Collection[str], stream_for: Callable[[str], Stream]
    ) -> None:
        self.layout, self.locked, self.stream_for = layout, locked, stream_for
        self.gates = {gate: next((_OUTER_SIDES[c] for c in gate.cell if c in _OUTER_SIDES), "") for gate in gates}
        margin = {side: _LANDING + 1 if side in self.gates.values() else 1 for side in _STEPS}
        self.shell = Rect(margin["west"], margin["north"], _SHELL, _SHELL)
        self.size = [self.shell.right + margin["east"], self.shell.bottom + margin["south"]]
        grid = stream_for("grid")
        widths, heights = grid.shuffled(_SPANS), grid.shuffled(_SPANS)
        self.plots = {}
        for index, cell in enumerate(CELLS):
            row, column = divmod(index, 3)
            x, y = (self.shell.x + 1 + column + sum(widths[:column]), self.shell.y + 1 + row + sum(heights[:row]))
            self.plots[cell] = Rect(x, y, widths[column], heights[row])
        self.chambers: dict[str, _Chamber] = {}
        self.doorsteps: dict[str, list[Square]] = {cell: [] for cell in CELLS}
        self.parts: dict[str, list[dict[str, Any]]] = {"spaces": [], "doors": [], "labels": [], "marks": []}
        self.furniture: Placed = {}

    def plan(self, fittings: dict[str, Fitting]) -> Data:
        layout = self.layout
        for cell in CELLS:
            self.shape(cell, fittings.get(cell))
        for a, b in layout.doors:
            self.join(a, b, secret=False)
        for a, b in layout.secret_doors:
            self.join(a, b, secret=True)
        for gate, side in self.gates.items():
            if side:
                self.open_to_outside(gate, side)
        for cell in CELLS:
            self.fit_out(cell, fittings.get(cell))
        for place in self.furniture.pop("plate", []):
            self.add("marks", True, kind="plate", at=place)
        return {"size": self.size, "shell": list(self.shell), "furniture": self.furniture, **self.parts}

    def add(self, part: str, secret: bool = False, **facts: Any) -> None:
        self.parts[part].append(facts | ({"secret": True} if secret else {}))

    def middle(self, cell: str) -> Square:
        """Where the two lanes cross that every neighbour can be sure to meet."""
        plot = self.plots[cell]
        return plot.x + plot.width // 2, plot.y + plot.height // 2

    def shape(self, cell: str, fitting: Fitting | None) -> None:
        kind, plot, stream = self.layout.kinds[cell], self.plots[cell], self.stream_for(f"{cell}.shape")
        x, y = self.middle(cell)
        if kind in HIDDEN:
            rect, shape = Rect(x - 2, y - 1, 5, 3), "octagon" if kind == "peepholes" else "plain"
        elif kind == "corridor":
            across = sum(1 if a[1] == b[1] else -1 for a, b in self.layout.doors if cell in (a, b)) >= 0
            rect, shape = Rect(x - 2, y - 1, 5, 3) if across else Rect(x - 1, y - 2, 3, 5), "plain"
        elif kind in WALKABLE:
            width, height = (stream.between(6, span) for span in (plot.width, plot.height))
            if max(width, height) > 6 and stream.chance(1, 4):
                width, height = (5, max(height, 7)) if height >= width else (max(width, 7), 5)
            left = stream.between(max(plot.x, x + 2 - width), min(plot.right - width, x - 1))
            top = stream.between(max(plot.y, y + 2 - height), min(plot.bottom - height, y - 1))
            shapes = [name for name in (fitting.shapes if fitting else ()) if name in _SHAPES]
            rect, shape = Rect(left, top, width, height), stream.choice(shapes or list(_SHAPES))
            if shape == "round":
                rect = Rect(x - 3, y - 3, 7, 7)
        else:
            return
        outline = _outline(rect, (x, y), shape, stream.below(4))
        self.chambers[cell] = _Chamber(rect, outline, squares_inside(outline))
        shade = {"shade": True} if self.layout.features.get(cell) in ("dark", "maze") else {}
        self.add("spaces", kind in HIDDEN, outline=outline, link=cell, **shade)

    def join(self, a: str, b: str, *, secret: bool) -> None:
        sides = ("east", "west") if a[1] == b[1] else ("south", "north")
        lane = self.middle(a)[1 if a[1] == b[1] else 0]
        if not secret and all(self.layout.kinds[cell] != "corridor" for cell in (a, b)):
            near = (lane - 2, lane - 1, lane + 1, lane + 2)
            fits = [
                n for n in near if self.chambers[a].doorstep(sides[0], n) and self.chambers[b].doorstep(sides[1], n)
            ]
            lane = self.stream_for(f"doors.{a}{b}").choice([lane, *fits])
        start, end = self.chambers[a].doorstep(sides[0], lane), self.chambers[b].doorstep(sides[1], lane)
        assert start and end, "every chamber's walls are straight where its lanes cross them"
        kinds = [self.layout.kinds[cell] for cell in (a, b)]
        symbols = [
            "open"
            if kind == "corridor" or kind in HIDDEN
            else "secret"
            if secret
            else "lock"
            if cell in self.locked
            else "door"
            for cell, kind in zip((a, b), kinds, strict=True)
        ]
        if "open" not in symbols and symbols != ["lock", "lock"]:
            symbols[symbols.index("door")] = "open"
        self.tunnel(start, end, symbols, secret)
        if not secret:
            self.doorsteps[a].append(start)
            self.doorsteps[b].append(end)

    def tunnel(self, start: Square, end: Square, symbols: list[str], secret: bool = False) -> None:
        across, down = sign(end[0] - start[0]), sign(end[1] - start[1])
        first, last = (start[0] + across, start[1] + down), (end[0] - across, end[1] - down)
        (x1, y1), (x2, y2) = sorted((first, last))
        self.add("spaces", secret, outline=Rect(x1, y1, x2 - x1 + 1, y2 - y1 + 1).outline())
        self.add("doors", secret, edge=edge_between(start, first), kind=symbols[0])
        self.add("doors", secret, edge=edge_between(last, end), kind=symbols[1])

    def open_to_outside(self, gate: Gate, side: str) -> None:
        shell, (x, y) = self.shell, self.middle(gate.cell)
        landing, end = {
            "north": (Rect(x - 1, shell.y - 2, 3, 2), (x, shell.y - 1)),
            "south": (Rect(x - 1, shell.bottom, 3, 2), (x, shell.bottom)),
            "west": (Rect(shell.x - 2, y - 1, 2, 3), (shell.x - 1, y)),
            "east": (Rect(shell.right, y - 1, 2, 3), (shell.right, y)),
        }[side]
        start = self.chambers[gate.cell].doorstep(side, y if side in ("east", "west") else x)
        assert start
        self.doorsteps[gate.cell].append(start)
        self.tunnel(start, end, ["door", "open"])
        self.add("spaces", outline=landing.outline())
        across, down = landing.centre
        turns = (_TURNS[side] + 2) % 4 if gate.cell == self.layout.entrance else _TURNS[side]
        self.furniture.setdefault(gate.symbol, []).append([across - 1, down - 1, turns])
        at = [across + 3, down] if side in ("north", "south") else [across + 0.3 * _STEPS[side][0], down - 2.4]
        self.add("labels", text=gate.label, at=at, style="faint")

    def fit_out(self, cell: str, fitting: Fitting | None) -> None:
        kind, (x, y) = self.layout.kinds[cell], self.middle(cell)
        if kind == "ducts":
            self.add("marks", True, kind="ducts", at=[x - 2, y - 2.5, self.stream_for(f"{cell}.shape").below(4)])
            self.add("labels", True, text=cell, at=[x + 0.5, y + 3.1], style="faint")
        elif kind not in ("room", "stairwell"):
            style = "faint" if kind == "solid" else "key"
            self.add("labels", kind != "corridor", text=cell, at=[x + 0.5, y + 0.5], style=style)
        else:
            chamber = self.chambers[cell]
            lanes = [chamber.doorstep(side, y if side in ("east", "west") else x) for side in _STEPS]
            # Any wall that faces a closed cell keeps its middle clear, whether or not a door hides there.
            closed = [step for step, side in zip(lanes, _STEPS, strict=True) if step and self.faces_closed(cell, side)]
            room = Room(
                chamber.floor, self.doorsteps[cell] + closed, self.stream_for(f"{cell}.furniture"), self.furniture
            )
            for gate, side in self.gates.items():
                if gate.cell == cell and not side and (hatch := room.reserve(2, 3)):
                    self.furniture.setdefault("hatch", []).append([hatch.x, hatch.y, 0])
                    self.add("labels", text=gate.label, at=[hatch.x + 1, hatch.y + 2.3], style="name")
            patch = room.reserve(2, 2) or chamber.rect
            self.add("labels", text=cell, at=list(patch.centre), style="key")
            room.furnish(fitting.furniture if fitting else ["bench", "locker", "barrel"], _FOR_TOKENS)

    def faces_closed(self, cell: str, side: str) -> bool:
        across, down = _STEPS[side]
        other = chr(ord(cell[0]) + across) + str(int(cell[1]) + down)
        return self.layout.kinds.get(other, "room") not in WALKABLE


def _outline(rect: Rect, middle: Square, shape: str, turns: int) -> list[Point]:
    corners, style = _SHAPES[shape]
    cut = {(int(corner) + turns) % 4 for corner in corners}
    left, right = middle[0] - rect.x, rect.right - middle[0] - 1
    above, below = middle[1] - rect.y, rect.bottom - middle[1] - 1
    room_at = [min(left, above), min(right, above), min(right, below), min(left, below)]
    most = 3 if style == "round" or len(cut) == 1 else 1 if shape == "cross" or min(rect[2:]) < 6 else 2
    size = min([most, *(room_at[corner] for corner in cut)])
    return cut_corners(rect, cut, size, style or "notch")
