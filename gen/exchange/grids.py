"""From a grid of cells to tables. Every source that has cells comes this way."""

import re
from collections.abc import Callable, Iterator
from statistics import mean

from gen.dice.faces import Span
from gen.errors import Place, UserError, quoted
from gen.exchange import cells
from gen.exchange.cells import Grid, Line, dice_in_heading, faces_in, is_blank
from gen.exchange.draft import LINK, Draft, DraftRow, literal_slot
from gen.exchange.layouts import plain_grids
from gen.exchange.notations import dice_or_none
from gen.text import slug

_DATE_SERIALS = range(20_000, 80_000)  # A spreadsheet's days, from 1954 to 2119.
_AMOUNT = re.compile(r"(?P<amount>[\d,.]+|\d*d\d[\dd\s,x×*+-]*?)\s*(?:\([\d,.]+\))?", re.IGNORECASE)
_DESCRIBING = {"name", "effect", "description", "detail", "details", "note", "notes", "secret", "tags", "cost", "price"}
_DESCRIBING |= {"value", "type", "source", "page", "hp", "damage", *cells.TEXT_WORDS}
_ALIKE = 2.5  # Columns whose cells differ in length by less than this may be lists of the same sort.


def drafts_of(grid: Grid) -> Iterator[Draft]:
    for plain in plain_grids(grid):
        draft = Draft(plain.name, plain.title, "", plain.credit, plain.line, keys=[*plain.keys], notes=[*plain.notes])
        try:
            further = _Columns(plain, draft).read()
        except UserError as error:
            draft.failure, further = error, []
        yield from (draft, *further)


class _Columns:
    def __init__(self, grid: Grid, draft: Draft) -> None:
        self.grid, self.draft = grid, draft
        self.names = names = [cell.lower() for cell in grid.heading]
        used = [index for index in range(len(names)) if any(grid.column(index))]
        self.weights = next((index for index in used if names[index] in cells.WEIGHT_WORDS), None)
        self.faces = faces = self._faces_column([index for index in used if index != self.weights])
        has_upper = faces is not None and names[faces + 1 : faces + 2] in (["to"], ["max"], ["high"])
        self.upper = faces + 1 if faces is not None and has_upper else None
        self.texts = [index for index in used if index not in (faces, self.upper, self.weights)]
        self.texts.sort(key=lambda index: names[index] not in cells.TEXT_WORDS)

    def read(self) -> list[Draft]:
        """Returns a table for each column, where the columns may be alternatives."""
        grid, draft = self.grid, self.draft
        if not self.texts:
            raise UserError("It has rolls and no results." if self.faces is not None else "It has no results.")
        self._read_dice()
        if self._are_amounts():
            draft.notes.append("Its columns are read as amounts, and each row gives all that it has.")
            draft.rows = self._rows(lambda line: DraftRow(self._amounts(line)))
            return []
        first, fields = self.texts[0], self._field_names()
        if self.names[first] not in cells.TEXT_WORDS and not dice_in_heading(grid.heading[first]):
            draft.title = grid.heading[first] or draft.title
        draft.columns = {self.names[first]: ""} | {self.names[index]: name for index, name in fields.items()}
        draft.rows = self._rows(
            lambda line: DraftRow(line[first], fields={name: line[at] for at, name in fields.items() if line[at]})
        )
        further = [self._one_column(index) for index in fields] if self._are_alternatives() else []
        if fields:
            also = ", and tables of their own" if further else ""
            draft.notes.append(f"Its further columns became the fields {', '.join(fields.values())}{also}.")
        if further and self.faces is None:
            draft.rows = [row for row in draft.rows if row.text]
        return further

    def _faces_column(self, columns: list[int]) -> int | None:
        for index in sorted(columns, key=lambda index: not cells.is_roll_heading(self.grid.heading[index])):
            column, is_named = self.grid.column(index), cells.is_roll_heading(self.grid.heading[index])
            is_numbered = sum(bool(faces_in(cell) or cells.is_date(cell)) for cell in column) * 2 >= len(column)
            is_alone = not columns[1:] and not (is_named and self.grid.heading[1:])
            if is_numbered and (is_named or index == columns[0]) and not is_alone:
                return index
        return None

    def _read_dice(self) -> None:
        grid, draft = self.grid, self.draft
        top = grid.heading[self.faces] if self.faces is not None else ""
        draft.dice = next(filter(None, map(dice_in_heading, [top, *grid.heading])), "")
        lowest = min((face for cell in grid.column(self.faces or 0) for face, _ in faces_in(cell)), default=0)
        if re.search(r"d666?\b", top) and lowest in (11, 111):
            draft.dice = f"d{str(lowest).replace('1', '6')}"  # Release 1 wrote ours for Obsidian as 1d66.
        if not draft.dice and cells.A_DIE.search(top):
            draft.notes.append(f"The dice {quoted(top)} could not be read.")
        in_title = cells.A_DIE.findall(grid.title)
        if not draft.dice and self.faces is not None and len(in_title) == 1 and dice_or_none(in_title[0]):
            draft.dice = dice_or_none(in_title[0]) or ""
            draft.notes.append(f"It rolls {draft.dice}, as its title says.")

    def _field_names(self) -> dict[int, str]:
        fields = {at: slug(self.grid.heading[at]).replace("-", "_") or f"column_{at + 1}" for at in self.texts[1:]}
        names = [*fields.values()]
        return {
            at: f"{name}_{at + 1}" if name == "text" or names.count(name) > 1 else name for at, name in fields.items()
        }

    def _filled(self, index: int) -> list[str]:
        return [cell for cell in self.grid.column(index) if not is_blank(cell)]

    def _are_amounts(self) -> bool:
        amounts = (_AMOUNT.fullmatch(LINK.sub("1", cell)) for index in self.texts for cell in self._filled(index))
        return bool(self.texts[1:]) and all(self.names[index] for index in self.texts) and all(amounts)

    def _amounts(self, line: list[str]) -> str:
        said = []
        for index in (index for index in self.texts if not is_blank(line[index])):
            found, unit = _AMOUNT.fullmatch(line[index]), self.grid.heading[index]
            dice = dice_or_none(found["amount"]) if found else None
            said.append(f"{literal_slot(dice) if dice else line[index]} {unit if unit.isupper() else unit.lower()}")
        return ", ".join(said) or "Nothing"

    def _are_alternatives(self) -> bool:
        columns = [self._filled(index) for index in self.texts]
        if not all(columns) or any(not self.names[at] or self.names[at] in _DESCRIBING for at in self.texts):
            return False
        lengths = [mean(len(LINK.sub("link", cell)) for cell in column) for column in columns]
        has_numbers = any(all(map(_AMOUNT.fullmatch, column)) for column in columns)
        return max(lengths) < _ALIKE * min(lengths) and not has_numbers

    def _one_column(self, index: int) -> Draft:
        keys = [f"{key}|{self.names[index]}" for key in self.draft.keys]
        own = Draft(self.grid.heading[index], dice=self.draft.dice, line=self.draft.line, keys=keys, parent=self.draft)
        own.credit, own.rows = self.draft.credit, self._rows(lambda line: DraftRow(line[index]))
        own.rows = [row for row in own.rows if row.faces or not is_blank(row.text)]
        return own

    def _rows(self, row_of: Callable[[list[str]], DraftRow]) -> list[DraftRow]:
        lines, rows, notes = [*self.grid.lines], list[DraftRow](), self.draft.notes
        if self.weights is not None and lines[-1].cells[self.texts[0]].lower().strip(": ") in (
            "total",
            "totals",
            "sum",
        ):
            notes.append(f"Line {lines.pop().number} is a total, and was left out.")
        for line in lines:
            row = row_of(line.cells)
            if self.faces is not None and line.cells == self.grid.heading:
                notes.append(f"Line {line.number} repeats the heading, and was left out.")
            elif self.faces is not None and not line.cells[self.faces] and rows:
                notes.append(f"Line {line.number} has no roll, and was joined to the row above.")
                rows[-1].text = " ".join(filter(None, (rows[-1].text, row.text, *row.fields.values())))
            else:
                row.faces = self._faces(line, self.faces, row.text) if self.faces is not None else []
                if self.weights is not None and self.faces is None:
                    row.weight = _weight(line.cells[self.weights], line.number)
                rows.append(row)
        self._refuse_serials(rows)
        return rows

    def _faces(self, line: Line, index: int, text: str) -> list[Span]:
        cell = line.cells[index] + (f" to {line.cells[self.upper]}" if self.upper and line.cells[self.upper] else "")
        if cells.is_date(cell):
            raise _became_a_date(text, cell, line.number)
        if not (faces := faces_in(cell)):
            cause = f"Cannot read the roll {quoted(cell)}, in the row {quoted(text)}."
            raise UserError(cause, Place("", line.number), "Write 3 or 2-5.")
        return faces

    def _refuse_serials(self, rows: list[DraftRow]) -> None:
        """On a die that really has so many sides, some range would reach from the small numbers to the large."""
        serials = [row for row in rows if row.faces and row.faces[0][0] == row.faces[0][1] in _DATE_SERIALS]
        is_small = all(row.faces[-1][1] <= 1000 for row in rows if row.faces and row not in serials)
        if 0 < len(serials) < 1000 and is_small and self.faces is not None:
            number = serials[0].faces[0][0]
            line = next(one.number for one in self.grid.lines if faces_in(one.cells[self.faces]) == serials[0].faces)
            raise _became_a_date(serials[0].text, str(number), line)


def _became_a_date(text: str, cell: str, line: int) -> UserError:
    cause = f"In the row {quoted(text)}, the spreadsheet has turned a range into the date {quoted(cell)}."
    return UserError(cause, Place("", line), "Format that column as text, and type its ranges again.")


def _weight(cell: str, number: int) -> float:
    typed = cell.removesuffix("%").strip() or "1"
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", typed):
        cause = f"The weight {quoted(cell)} could be thousands or a decimal."
        raise UserError(cause, Place("", number), "Leave out the comma.")
    if not re.fullmatch(r"([0-9]{1,9}([.,][0-9]{0,17})?|[.,][0-9]{1,9})([eE][-+]?0*[0-3])?", typed):
        raise UserError(f"The weight {quoted(cell)} is not a plain number.", Place("", number), "Write 3 or 0.5.")
    return float(typed.replace(",", "."))
