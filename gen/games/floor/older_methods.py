"""Floors laid out as Rogue does it, or read from a scrambled cube."""

from typing import NamedTuple

from gen.dice.address import Stream
from gen.games.cube import COLOURS, faces_after, scramble
from gen.games.floor.layout import CELLS, SIDES, Die, Door, Layout, beside
from gen.maps.paths import paths_from

_SCRAMBLE = 25


class RogueContents(NamedTuple):
    gold: int
    monster: bool


def rogue_layout(faces: dict[str, int], depth: int, stream: Stream) -> Layout:
    gone = stream.shuffled(CELLS)[: stream.below(4)]
    rooms = [cell for cell in CELLS if cell not in gone]
    doors = _spanning_tree(stream)
    for _ in range(stream.below(5)):
        cell = stream.choice(CELLS)
        if unjoined := [side for side in SIDES if cell in side and side not in doors]:
            doors.append(stream.choice(unjoined))
    dark = [cell for cell in rooms if stream.chance(depth - 1, 10)]
    entrance, way_out = stream.shuffled(rooms)[:2]
    return Layout(
        {cell: Die(faces[cell], cell in gone) for cell in CELLS},
        {cell: "corridor" if cell in gone else "room" for cell in CELLS},
        entrance,
        way_out,
        sorted(doors, key=SIDES.index),
        features={cell: "maze" if stream.chance(1, 15) else "dark" for cell in dark},
    )


def _spanning_tree(stream: Stream) -> list[Door]:
    joined, doors = [stream.choice(CELLS)], []
    cell = joined[0]
    while len(joined) < len(CELLS):
        if fresh := [other for other in beside(cell) if other not in joined]:
            joined.append(stream.choice(fresh))
            doors.append(next(side for side in SIDES if set(side) == {cell, joined[-1]}))
            cell = joined[-1]
        else:
            cell = stream.choice(joined)
    return doors


def rogue_contents(depth: int, stream: Stream) -> RogueContents:
    gold = stream.between(2, 51 + 10 * depth) if stream.chance(1, 2) else 0
    return RogueContents(gold, stream.chance(80 if gold else 25, 100))


def cube_layout(faces: dict[str, int], stream: Stream) -> tuple[Layout, list[str], str]:
    """The floor, the twists that made it and the face that was read."""
    while True:
        twists, side = scramble(stream, _SCRAMBLE), stream.choice(list(COLOURS))
        colours = dict(zip(CELLS, faces_after(twists)[side], strict=True))
        if "white" not in colours.values():
            continue
        entrance = next(cell for cell in CELLS if colours[cell] == "white")
        reached = paths_from(entrance, SIDES, avoiding=[cell for cell in CELLS if colours[cell] == "red"])
        if goals := [cell for cell in reached if colours[cell] == "green"]:
            kinds = {cell: "corridor" if colours[cell] == "blue" else "room" for cell in CELLS}
            dice = {cell: Die(faces[cell], colours[cell] == "blue") for cell in CELLS}
            return Layout(dice, kinds, entrance, goals[-1], list(SIDES), features=colours), twists, side
