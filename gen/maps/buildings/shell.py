"""The geometry of a building before it has doors: every space, on one grid that holds all the storeys."""

from dataclasses import dataclass, field
from functools import cached_property

from gen.dice.address import Stream
from gen.maps.buildings import cutting
from gen.maps.buildings.corners import shaped
from gen.maps.buildings.packing import packed
from gen.maps.buildings.sketch import Sketch
from gen.maps.buildings.uses import SHAFTS, SHAPES, Use
from gen.maps.buildings.variants import Piece, Stretched
from gen.maps.plan import Point, Rect, Square, squares_inside
from gen.maps.squares import beside, bounds_of, traced

Crossing = tuple[Square, Square]  # Two squares with a wall between them.


@dataclass(eq=False)
class Storey:
    number: int  # From 1: street level, then upwards, then downwards.
    level: int  # 0 at street level.
    name: str
    box: Rect
    shift: Square  # From where it was sketched.


@dataclass(eq=False)
class Space:
    use: Use
    storey: Storey
    floor: set[Square]
    piece: Piece
    loops: list[list[Point]] = field(default_factory=list)  # Its outline, and any holes.
    place: int = -1  # A stair is one place, with a space on each storey.


@dataclass
class Shell:
    size: Square
    storeys: list[Storey]
    spaces: list[Space]

    @cached_property
    def owners(self) -> dict[Square, Space]:
        return {square: space for space in self.spaces for square in space.floor}

    @cached_property
    def borders(self) -> dict[Space, dict[Space | None, list[Crossing]]]:
        """What lies against each space's straight walls, and where. None is the open air."""
        found: dict[Space, dict[Space | None, list[Crossing]]] = {}
        for space in (space for space in self.spaces if space.use.is_place):
            against, floor = found.setdefault(space, {}), space.floor
            whole = self._unshaped[space]
            for square in sorted(floor):
                for other in beside(square):
                    if other not in whole:
                        against.setdefault(self.owners.get(other), []).append((square, other))
        return found

    @cached_property
    def _unshaped(self) -> dict[Space, set[Square]]:
        return {space: set(space.floor) for space in self.spaces}

    def over(self, square: Square, storey: Storey, levels: int) -> tuple[Square, Space | None]:
        """The square so many storeys above, or below, and what is there."""
        other = next((one for one in self.storeys if one.level == storey.level + levels), None)
        if not other:
            return square, None
        x, y = (square[n] - storey.shift[n] + other.shift[n] for n in (0, 1))
        space = self.owners.get((x, y))
        return (x, y), space if space and space.storey is other else None

    def cut_corners(self, stretched: Stretched) -> None:
        built = {square for space in self.spaces if space.use.is_built for square in space.floor}
        scenery = (space for space in self.spaces if not (space.use.is_built or space.use.is_place))
        ground = {square: space for space in scenery for square in space.floor}
        bared: dict[Space, set[Square]] = {}
        for space, whole in self._unshaped.items():
            if shape := next((shape for shape in SHAPES if shape in space.use.traits), ""):
                last = max(x for x, _ in space.piece.cells)
                bow = (stretched.lefts[last + 1] - stretched.lefts[last]) * (-1 if stretched.mirrored else 1)
                outline, *holes = traced(whole)
                space.loops = [shaped(outline, shape, built, bow), *holes]
                space.floor = whole & squares_inside(space.loops[0]) or whole
                _spread(ground, whole - space.floor, bared)
        for space in self.spaces:
            space.loops = space.loops or traced(space.floor | bared.get(space, set()))


def _spread(ground: dict[Square, Space], squares: set[Square], bared: dict[Space, set[Square]]) -> None:
    """The water or rock around a cut corner comes up to the wall."""
    while found := {one: ground[near] for one in sorted(squares) for near in beside(one) if near in ground}:
        ground |= found
        squares = squares - found.keys()
        for square, space in found.items():
            bared.setdefault(space, set()).add(square)


def shell_of(sketch: Sketch, stretched: Stretched, rooms: int, stream: Stream) -> Shell | None:
    """None if its zones would not cut into that many rooms."""
    pieces = stretched.variant.pieces
    size, storeys = _storeys(sketch, stretched)
    spaces = []
    for piece in pieces:
        across, down = storeys[piece.storey].shift
        moved = (Rect(x + across, y + down, width, height) for x, y, width, height in stretched.rects(piece))
        spaces.append(Space(piece.use, storeys[piece.storey], set().union(*map(Rect.squares, moved)), piece))
    halls = (one for one in spaces if one.use.is_passage or one.use.what in ("hall", "entrance", "back"))
    walked = {square: space.use.zone for space in halls for square in space.floor}
    zones = [space for space in spaces if space.use.is_room]
    capacities = [stretched.capacity(zone.piece) for zone in zones]
    counts = cutting.shares([len(zone.floor) for zone in zones], capacities, rooms, stream)
    for zone, count in zip(zones, counts, strict=True):
        if count > 1:
            touching = [(one, walked[near]) for one in sorted(zone.floor) for near in beside(one) if near in walked]
            front = [one for one, other in touching if other == zone.use.zone] or [one for one, _ in touching]
            if not (floors := cutting.cut(zone.floor, count, front, stream)):
                return None
            spaces.remove(zone)
            spaces += [Space(zone.use, zone.storey, floor, zone.piece) for floor in floors]
    shell = Shell(size, sorted(storeys.values(), key=lambda storey: storey.number), spaces)
    shell.cut_corners(stretched)
    _number_places(spaces)
    return shell


def _number_places(spaces: list[Space]) -> None:
    shafts: dict[tuple[str, frozenset[Square], int], int] = {}
    for index, space in enumerate(spaces):
        if space.use.is_place:
            shaft = (space.use.what, space.piece.cells)
            space.place = shafts.get((*shaft, space.piece.storey - 1), index)
            if space.use.what in SHAFTS:
                shafts[*shaft, space.piece.storey] = space.place


def _storeys(sketch: Sketch, stretched: Stretched) -> tuple[Square, dict[int, Storey]]:
    pieces, sources = stretched.variant.pieces, stretched.variant.storeys
    ground = next(piece.storey for piece in pieces if piece.use.what == "street")
    order = [*range(ground, len(sources)), *reversed(range(ground))]
    boxes = []
    for index in order:
        rects = [rect for piece in pieces if piece.storey == index for rect in stretched.rects(piece)]
        boxes.append(bounds_of(one for r in rects for one in ((r.x, r.y), (r.right - 1, r.bottom - 1))))
    size, corners = packed([(box.width, box.height) for box in boxes])
    storeys = {}
    for number, (index, box, (x, y)) in enumerate(zip(order, boxes, corners, strict=True), 1):
        uses = [piece.use for piece in pieces if piece.storey == index]
        name, level = sketch.names[sources[index]], index - ground
        if name and sources.count(sources[index]) > 1:
            name += f" {sum(sources[other] == sources[index] for other in order[:number])}"
        name = name or _usual_name(level, uses)
        storeys[index] = Storey(number, level, name, Rect(x, y, box.width, box.height), (x - box.x, y - box.y))
    return size, storeys


def _usual_name(level: int, uses: list[Use]) -> str:
    if level < 0:
        return "Basement" if level == -1 else f"Basement {-level}"
    if any(use.what == "roof" for use in uses) and not any(use.is_room for use in uses):
        return "Roof"
    return f"Floor {level}" if level else "Ground floor"
