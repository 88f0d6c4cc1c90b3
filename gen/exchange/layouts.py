"""The ways that books lay tables out, each turned into the plain one: a roll and then its results, a row to a line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from gen.dice.expression import parse
from gen.dice.faces import OPEN, Span, format_faces
from gen.dice.odds import odds
from gen.exchange.cells import A_DIE, Grid, Line, dice_in_heading, faces_in, is_blank, is_heading, is_roll_heading
from gen.exchange.mending import likely_dice
from gen.exchange.notations import dice_or_none

_ENDS_OF_A_RANGE = ("to", "max", "high")
Pair = tuple[int, list[Span], list[Span], list[str]]  # A line's number, the faces of two dice, and its results.


def plain_grids(grid: Grid) -> Iterator[Grid]:
    grid = _with_heading(_squared(grid))
    if grid.lines and grid.width > 1:
        for layout in (_row_and_column, _rolls_across, _two_dice_columns, _side_by_side, _rolls_by_region):
            if grids := layout(grid):
                yield from grids
                return
    yield grid


def _squared(grid: Grid) -> Grid:
    """With lines of one length, and no column that is only there for space."""
    width = grid.width
    rows = [cells + [""] * (width - len(cells)) for cells in (grid.heading, *(line.cells for line in grid.lines))]
    used = [index for index in range(width) if any(cells[index] for cells in rows)]
    heading, *body = ([cells[index] for index in used] for cells in rows)
    lines = [Line(line.number, cells) for line, cells in zip(grid.lines, body, strict=True) if any(cells)]
    return replace(grid, heading=heading, lines=lines)


def _with_heading(grid: Grid) -> Grid:
    """The real heading may be the first line, under a blank one or a title. Or there may be none."""
    named = [cell for cell in grid.heading if cell]
    if grid.lines and len({*named}) <= 1 and not any(map(is_roll_heading, named)):
        first, rest = [cell.strip("* ") for cell in grid.lines[0].cells], grid.lines[1:]
        labels_rolls = not faces_in(first[0]) and any(faces_in(line.cells[0]) for line in rest[:1])
        is_bold = all(cell.startswith("**") for cell in grid.lines[0].cells if cell) and not faces_in(first[0])
        if rest and grid.width > 1 and (is_heading(first) or labels_rolls or (is_bold and not named)):
            return replace(grid, heading=first, lines=rest, title=next(iter(named), grid.title))
    if grid.lines and grid.width > 1 and faces_in(grid.heading[0]) and not _is_run(grid.heading):
        return replace(grid, heading=[""] * grid.width, lines=[Line(grid.line, grid.heading), *grid.lines])
    return grid


def _is_run(cells: list[str], *, unbroken: bool = False) -> bool:
    """Whether they are rolls, each above the last. On a d66, 21 follows 16."""
    spans = [faces_in(cell) for cell in cells if not is_blank(cell)]
    if not spans or not all(spans):
        return False
    steps = ((one[-1][1], other[0][0]) for one, other in pairwise(spans))
    return all(low - high in (1, 5 if high % 10 == 6 else 1) if unbroken else low > high for high, low in steps)


def _row_and_column(grid: Grid) -> list[Grid]:
    corner, *across = grid.heading
    if not (across[1:] and grid.lines[1:] and all(across) and _is_run(across) and _is_run(grid.column(0))):
        return []
    pairs = [
        (line.number, faces_in(line.cells[0]), faces_in(top), [cell])
        for line in grid.lines
        for top, cell in zip(across, line.cells[1:], strict=True)
        if not is_blank(cell) and faces_in(line.cells[0])
    ]
    dice = [dice_or_none(die) for die in A_DIE.findall(corner)]
    named = [*dice, *dice] if dice != ["d66"] else ["d6", "d6"]
    return [_by_two_dice(grid, pairs, named[:2], [""])] if pairs else []


def _two_dice_columns(grid: Grid) -> list[Grid]:
    """The second die starts again for each face of the first, which may be written only once."""
    if grid.width < 3 or not faces_in(grid.lines[0].cells[0]) or grid.heading[1].lower() in _ENDS_OF_A_RANGE:
        return []
    groups: list[list[Pair]] = []
    for number, (first, second, *results) in grid.lines:
        if not faces_in(second) or not (is_blank(first) or faces_in(first)):
            return []
        if not is_blank(first) and (not groups or faces_in(first) != groups[-1][0][1]):
            groups.append([])
        groups[-1].append((number, faces_in(first) or groups[-1][0][1], faces_in(second), results))
    starts = {group[0][2][0][0] for group in groups}
    if len(groups) in (1, len(grid.lines)) or len(starts) > 1:
        return []
    pairs = [pair for group in groups for pair in group]
    return [_by_two_dice(grid, pairs, [*map(dice_in_heading, grid.heading[:2])], grid.heading[2:])]


def _by_two_dice(grid: Grid, pairs: list[Pair], named: Sequence[str | None], heading: list[str]) -> Grid:
    """Two d6 make a d66. Any others make a list, weighted by their exact odds."""
    sides = [[pair[1] for pair in pairs], [pair[2] for pair in pairs]]
    dice = [die or likely_dice(faces) for die, faces in zip([*named, None, None], sides, strict=False)]
    notes = [*grid.notes, f"It is read as rolling two dice, {dice[0]} and then {dice[1]}."]
    if dice == ["d6", "d6"] and all(1 <= end <= 6 for side in sides for one in side for span in one for end in span):
        lines = [Line(number, [format_faces(_as_d66(tens, units)), *results]) for number, tens, units, results in pairs]
        return replace(grid, heading=["d66", *heading], lines=lines, notes=notes)
    chances = [odds(parse(die)) for die in dice]
    weights = [_chance(chances[0], first) * _chance(chances[1], second) for _, first, second, _ in pairs]
    unit = min(filter(None, weights), default=Fraction(1))
    lines = [
        Line(pair[0], [f"{float(weight / unit):.9f}", *pair[3]]) for pair, weight in zip(pairs, weights, strict=True)
    ]
    return replace(grid, heading=["weight", *heading], lines=lines, notes=notes)


def _as_d66(tens: list[Span], units: list[Span]) -> list[Span]:
    faces = (10 * face for low, high in tens for face in range(low, high + 1))
    return [(face + low, face + high) for face in faces for low, high in units]


def _chance(chances: dict[int, Fraction], faces: list[Span]) -> Fraction:
    return sum((one for face, one in chances.items() if any(low <= face <= high for low, high in faces)), Fraction(0))


def _rolls_across(grid: Grid) -> list[Grid]:
    rows = (
        [grid.heading, *(line.cells for line in grid.lines)] if any(grid.heading) else [one.cells for one in grid.lines]
    )
    if not rows[1:] or not rows[0][2:] or not all(rows[0][1:]) or not _is_run(rows[0][1:], unbroken=True):
        return []
    columns = [[*column] for column in zip(*rows, strict=True)]
    heading = [] if faces_in(columns[0][0]) else columns.pop(0)
    lines = [Line(grid.lines[0].number, cells) for cells in columns]
    return [replace(grid, heading=heading or [""] * len(rows), lines=lines)]


def _side_by_side(grid: Grid) -> list[Grid]:
    """One long table in several columns, or else several tables, each of which starts its rolls again."""
    starts = [
        index
        for index, top in enumerate(grid.heading[:-1])
        if (not top or is_roll_heading(top)) and _is_run(grid.column(index)) and not _is_run(grid.column(index + 1))
    ]
    if starts[:1] != [0] or not starts[1:]:
        return []
    parts = []
    for start, end in pairwise([*starts, grid.width]):
        lines = [Line(number, cells[start:end]) for number, cells in grid.lines if any(cells[start:end])]
        parts.append(replace(grid, heading=grid.heading[start:end], lines=lines))
    if _is_run([cell for part in parts for cell in part.column(0)]) or _is_interleaved(parts):
        whole = replace(parts[0], lines=[line for part in parts for line in part.lines])
        return [_squared(whole)]
    return [parts[0], *(replace(part, name="", keys=[], notes=[]) for part in parts[1:])]


def _is_interleaved(parts: list[Grid]) -> bool:
    rolls = [cell for part in parts for cell in part.column(0) if faces_in(cell)]
    return _is_run(sorted(rolls, key=faces_in))


def _rolls_by_region(grid: Grid) -> list[Grid]:
    """A dash means that a result is not met there."""
    columns = [grid.column(index) for index in range(grid.width)]
    rolled = [index for index, cells in enumerate(columns) if _is_run(cells, unbroken=True)]
    firsts = {next(faces_in(cell) for cell in columns[index] if not is_blank(cell))[0][0] for index in rolled}
    is_ranged = [any(is_blank(cell) or _is_range(cell) for cell in columns[index]) for index in rolled]
    if not 1 < len(rolled) < grid.width or len(firsts - {-OPEN}) > 1 or not any(is_ranged[1:]):
        return []
    if any(grid.heading[index].lower() in _ENDS_OF_A_RANGE for index in rolled):
        return []
    others = [index for index in range(grid.width) if index not in rolled]
    return [_one_region(grid, index, others) for index in rolled]


def _is_range(cell: str) -> bool:
    return any(low != high for low, high in faces_in(cell))


def _one_region(grid: Grid, index: int, others: list[int]) -> Grid:
    top, die = grid.heading[index], A_DIE.search(grid.heading[index])
    region = re.sub(r"\(\s*\)", "", top.replace(die[0], "") if die else top).strip() or top
    lines = [Line(n, [cells[at] for at in (index, *others)]) for n, cells in grid.lines if not is_blank(cells[index])]
    heading = [die[0] if die else "roll", "result", *(grid.heading[at] for at in others[1:])]
    title = f"{grid.title}: {region}" if grid.title else region
    return replace(
        grid, heading=heading, lines=lines, title=title, name="", keys=[f"{key}|{region}" for key in grid.keys]
    )
