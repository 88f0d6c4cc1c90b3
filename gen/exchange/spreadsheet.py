"""CSV and TSV, in and out."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import pairwise

from gen import limits
from gen.dice.faces import format_faces
from gen.errors import UserError
from gen.exchange.cells import Grid, Line, dice_in_heading, faces_in, is_heading
from gen.exchange.draft import RESERVED, link, literal_slot
from gen.exchange.notations import dice_or_none
from gen.exchange.numbering import Numbered

_SEPARATORS = "\t;,|"
_FORMULA = r"[=+@\t\r]|-(?!\d+$)"
_CREDIT = "Credit: "


def separator_of(text: str) -> str | None:
    """The separator that splits most lines into a roll or heading, and something more."""
    sample = [line for line in text[:20_000].split("\n")[:60] if line.strip(f'{_SEPARATORS} "')]

    def score(separator: str) -> int:
        split = ([cell.strip('" ') for cell in line.lstrip(separator).split(separator)] for line in sample)
        return sum(
            len(sample) if is_heading(cells) else bool(faces_in(cells[0]) and not faces_in(cells[1].partition(" ")[0]))
            for cells in split
            if len(cells) > 1 and cells[1] and (separator != "\t" or len(cells) > 2 or "\t" in sample[-1])
        )

    best = max(_SEPARATORS, key=score)
    wrapped = best == "\t" and any("\t" not in line for line in sample[2:]) and '"' not in text
    return best if score(best) * 2 > len(sample) and not wrapped else None


def spreadsheet_grids(text: str) -> list[Grid]:
    declared = re.match(r'"?sep=(.)"?\n', text)
    text = text[declared.end() - 1 :] if declared else text
    first = text.lstrip().partition("\n")[0]
    separator = declared[1] if declared else separator_of(text) or max(_SEPARATORS, key=first.count)
    csv.field_size_limit(len(text) + 1)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        lines = [Line(reader.line_num, cells) for cells in reader if any(cells)]
    except csv.Error as error:
        raise UserError(f"Cannot read it as CSV: {error}.") from None
    _refuse_too_many_cells(lines)
    return grids_in([Line(number, [*map(cell_text, cells)]) for number, cells in lines], separator)


def _refuse_too_many_cells(lines: list[Line]) -> None:
    if len(lines) * max((len(line.cells) for line in lines), default=0) > limits.CELLS:
        raise UserError(f"It is over the limit of {limits.CELLS:,} cells.")


def cell_text(cell: str) -> str:
    def slot(match: re.Match[str]) -> str:
        return literal_slot(match[1]) if dice_or_none(match[1]) else link(match[1], match[0])

    cell = re.sub(f"^'(?={_FORMULA})", "", RESERVED.sub("", cell).strip())
    return re.sub(r"(?<!\$)\$\{([\w/ +*-]+)\}", slot, re.sub(r'^="(.*)"$', r"\1", cell))


def grids_in(lines: list[Line], separator: str) -> list[Grid]:
    """One sheet may hold several, each under its own title or heading."""
    lines = [line for line in lines if any(line.cells)]
    _refuse_too_many_cells(lines)
    margin = min((next(index for index, cell in enumerate(cells) if cell) for _, cells in lines), default=0)
    lines, grids = [Line(number, cells[margin:]) for number, cells in lines], [Grid()]
    has_columns = sum(sum(map(bool, cells)) > 1 for _, cells in lines) * 2 >= len(lines) > 0
    for line, following in pairwise([*lines, Line(0, [""])]):
        number, cells = line
        is_title, starts = _part_played(grids[-1], cells, following.cells, has_columns=has_columns)
        if grids[-1].lines and (is_title or starts):
            grids.append(Grid())
        grid = grids[-1]
        labels_rolls = not faces_in(cells[0]) and faces_in(following.cells[0]) and not re.search(r"\d", cells[0])
        if is_title and cells[0].startswith(_CREDIT):
            grid.credit = cells[0].removeprefix(_CREDIT)
        elif is_title and grid.title:
            grid.notes.append(f"Line {number} is not a row, and was left out: {max(cells)}")
        elif is_title:
            grid.title = max(cells)
        elif not grid.heading and (starts or (not grid.lines and labels_rolls)):
            grid.heading, grid.line = cells, number
        else:
            grid.lines.append(_within_heading(grid, line, separator))
    return [grid for grid in grids if grid.lines]


def _part_played(grid: Grid, cells: list[str], following: list[str], *, has_columns: bool) -> tuple[bool, bool]:
    """Whether a line is a title, and whether it is a heading that starts a table."""
    is_empty, is_numbered = not grid.lines and not grid.heading, bool(faces_in(cells[0]))
    is_alone = sum(map(bool, cells)) == 1 and not is_numbered
    heads_columns = (has_columns and is_empty) or (is_heading(following) and (has_columns or not grid.lines))
    is_above_heading = is_empty and not is_heading(cells) and not is_numbered and is_heading(following)
    starts = is_heading(cells) and (not grid.lines or bool(dice_in_heading(cells[0]) and faces_in(following[0])))
    return (is_alone and heads_columns) or is_above_heading, starts


def _within_heading(grid: Grid, line: Line, separator: str) -> Line:
    """An unquoted separator in the last column has split it."""
    named = max((place + 1 for place, cell in enumerate(grid.heading) if cell), default=0)
    if named != len(grid.heading) or not named or not any(line.cells[named:]):
        return line
    grid.notes.append(f"Line {line.number} has more cells than the heading; the last were joined.")
    return Line(line.number, [*line.cells[: named - 1], f"{separator} ".join(filter(None, line.cells[named - 1 :]))])


def write_csv(tables: Sequence[Numbered]) -> str:
    def cell(text: str) -> str:
        return f"'{text}" if re.match(_FORMULA, text) else text

    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    for table in tables:
        lines = [[_CREDIT + table.credit]] if table.credit else []
        lines.append([table.dice, table.name, *table.fields])
        # A spreadsheet would read 1-2 as a date.
        lines += [[format_faces(faces, " to "), row.text, *table.values(row)] for faces, row in table.rows]
        writer.writerows([*map(cell, line)] for line in lines)
    return file.getvalue()
