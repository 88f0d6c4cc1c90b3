"""CSV and TSV, in and out."""

import csv
import io
import re
from collections.abc import Sequence

from gen.dice.faces import format_faces
from gen.errors import UserError
from gen.exchange.draft import Draft, dice_or_none, link, literal_slot
from gen.exchange.grids import Line, dice_in_heading, faces_in, is_heading, read_grid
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


def read_spreadsheet(text: str) -> list[Draft]:
    declared = re.match(r'"?sep=(.)"?\n', text)
    text = text[declared.end() - 1 :] if declared else text
    first = text.lstrip().partition("\n")[0]
    separator = declared[1] if declared else separator_of(text) or max(_SEPARATORS, key=first.count)
    csv.field_size_limit(len(text) + 1)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        lines = [(reader.line_num, [_text(cell) for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise UserError(f"Cannot read it as CSV: {error}.") from None
    lines = [(number, cells) for number, cells in lines if any(cells)]
    margin = min((next(index for index, cell in enumerate(cells) if cell) for _, cells in lines), default=0)
    return _drafts([(number, cells[margin:]) for number, cells in lines], separator)


def _text(cell: str) -> str:
    def slot(match: re.Match[str]) -> str:
        return literal_slot(match[1]) if dice_or_none(match[1]) else link(match[1], match[0])

    cell = re.sub(f"^'(?={_FORMULA})", "", cell.strip())
    return re.sub(r"(?<!\$)\$\{([\w/ +*-]+)\}", slot, re.sub(r'^="(.*)"$', r"\1", cell))


def _drafts(lines: list[Line], separator: str) -> list[Draft]:
    tables: list[tuple[Draft, list[str], list[Line]]] = [(Draft(), [], [])]
    has_columns = sum(sum(map(bool, cells)) > 1 for _, cells in lines) * 2 >= len(lines) > 0
    for index, (number, cells) in enumerate(lines):
        draft, heading, rows = tables[-1]
        next_cells = lines[index + 1][1] if index + 1 < len(lines) else [""]
        alone = sum(map(bool, cells)) == 1 and not faces_in(cells[0])
        is_title = alone and (
            (has_columns and not rows and not heading) or (is_heading(next_cells) and (has_columns or not rows))
        )
        above_heading = not (rows or heading or is_heading(cells) or faces_in(cells[0])) and is_heading(next_cells)
        is_title = is_title or above_heading
        starts = is_heading(cells) and (not rows or bool(dice_in_heading(cells[0]) and faces_in(next_cells[0])))
        if rows and (is_title or starts):
            tables.append((Draft(), [], []))
            draft, heading, rows = tables[-1]
        if is_title and cells[0].startswith(_CREDIT):
            draft.credit = cells[0].removeprefix(_CREDIT)
        elif is_title:
            draft.notes += [f"Line {number} is not a row, and was left out: {max(cells)}"] * bool(draft.title)
            draft.title = draft.title or max(cells)
        elif not heading and (
            starts
            or (not rows and not faces_in(cells[0]) and faces_in(next_cells[0]) and not re.search(r"\d", cells[0]))
        ):
            heading += cells
            draft.line = number
        else:
            named = max((place + 1 for place, cell in enumerate(heading) if cell), default=0)
            if named == len(heading) > 0 and any(cells[named:]):
                draft.notes.append(f"Line {number} has more cells than the heading; the last were joined.")
                cells = [*cells[: named - 1], f"{separator} ".join(filter(None, cells[named - 1 :]))]
            rows.append((number, cells))
    return [read_grid(heading, rows, draft) for draft, heading, rows in tables if rows]


def write_csv(tables: Sequence[Numbered]) -> str:
    def cell(text: str) -> str:
        return f"'{text}" if re.match(_FORMULA, text) else text

    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    for table in tables:
        lines = [[_CREDIT + table.credit]] * bool(table.credit) + [[table.dice, table.name, *table.fields]]
        # A spreadsheet would read 1-2 as a date.
        lines += [[format_faces(faces, " to "), row.text, *table.values(row)] for faces, row in table.rows]
        writer.writerows([*map(cell, line)] for line in lines)
    return file.getvalue()
