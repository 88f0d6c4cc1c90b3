"""Tables laid out in cells, whether in a spreadsheet or in Markdown."""

import re
from collections.abc import Sequence

from gen.dice.faces import Span, parse_faces
from gen.errors import Place, UserError, quoted
from gen.exchange.draft import Draft, DraftRow, dice_or_none
from gen.text import slug

Line = tuple[int, list[str]]
_MONTH = "jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_DATE = re.compile(
    rf"\d+[-./ ]+(?:{_MONTH})[a-z.]*(?:[-./ ]+\d+)?|(?:{_MONTH})[a-z.]*[-./ ]+\d+|"
    r"\d+/\d+(?:/\d+)?|\d{4}-\d\d-\d\d.*|\d+\.\d+\.\d*",
    re.IGNORECASE,
)
_ROLL_WORDS = (
    "roll",
    "rolls",
    "die",
    "dice",
    "d",
    "range",
    "faces",
    "face",
    "#",
    "no",
    "no.",
    "number",
    "id",
    "from",
    "min",
    "low",
)
_TEXT_WORDS = ("text", "result", "results", "entry", "outcome")
_WEIGHT_WORDS = ("weight", "weights", "chance", "frequency", "probability")


def dice_in_heading(cell: str) -> str | None:
    found = re.fullmatch(r"(?:dice:|roll)?[ (]*(.*?)[ )]*(?:roll|result)?", cell.strip("`* ").lower()[:200])
    return dice_or_none(found[1]) if found else None


def is_heading(cells: Sequence[str]) -> bool:
    words = (*_ROLL_WORDS, *_TEXT_WORDS, *_WEIGHT_WORDS)
    return not any(map(faces_in, cells[:1])) and (
        bool(dice_in_heading(cells[0])) or any(cell.lower() in words for cell in cells)
    )


def faces_in(cell: str) -> list[Span]:
    try:
        return parse_faces(re.sub(r"^(\d+)\.0+$", r"\1", cell.strip("*' "))) if len(cell) < 2000 else []
    except UserError:
        return []


def read_grid(heading: list[str], lines: list[Line], draft: Draft) -> Draft:
    width = max(len(cells) for _, cells in [(0, heading), *lines])
    heading = heading + [""] * (width - len(heading))
    lines = [(number, cells + [""] * (width - len(cells))) for number, cells in lines]
    halves = [index for index, cell in enumerate(heading) if dice_in_heading(cell)]
    if len(halves) > 1 and len({tuple(heading[start : start + halves[1]]) for start in halves}) == 1 and halves[1] > 1:
        # One long table, printed in columns side by side.
        lines = [(n, cells[start : start + halves[1]]) for start in halves for n, cells in lines if cells[start]]
        heading = heading[: halves[1]]
    try:
        _fill(draft, heading, lines)
    except UserError as error:
        draft.failure = error
    return draft


def _fill(draft: Draft, heading: list[str], lines: list[Line]) -> None:
    names = [cell.lower() for cell in heading]
    columns = [index for index in range(len(heading)) if any(cells[index] for _, cells in lines)]
    weights = next((index for index in columns if names[index] in _WEIGHT_WORDS), None)
    faces = _faces_column(heading, lines, [index for index in columns if index != weights])
    upper = faces + 1 if faces is not None and names[faces + 1 : faces + 2] in (["to"], ["max"], ["high"]) else None
    texts = [index for index in columns if index not in (faces, upper, weights)]
    texts.sort(key=lambda index: names[index] not in _TEXT_WORDS)
    if not texts:
        raise UserError("It has no column of results.")
    draft.dice = draft.dice or next(filter(None, map(dice_in_heading, heading)), "")
    if heading[texts[0]].lower() not in _TEXT_WORDS and not dice_in_heading(heading[texts[0]]):
        draft.title = heading[texts[0]] or draft.title
    fields = {index: slug(heading[index]).replace("-", "_") or f"column_{index + 1}" for index in texts[1:]}
    fields = {
        index: f"{name}_{index + 1}" if name == "text" or [*fields.values()].count(name) > 1 else name
        for index, name in fields.items()
    }
    if fields:
        draft.notes.append(f"Its further columns became the fields {', '.join(fields.values())}.")
    if weights is not None and lines[-1][1][texts[0]].lower().strip(": ") in ("total", "totals", "sum"):
        draft.notes.append(f"Line {lines.pop()[0]} is a total, and was left out.")
    for number, cells in lines:
        row = DraftRow(cells[texts[0]], fields={name: cells[index] for index, name in fields.items() if cells[index]})
        if faces is not None and not cells[faces] and draft.rows:
            draft.notes.append(f"Line {number} has no roll, and was joined to the row above.")
            draft.rows[-1].text = " ".join([draft.rows[-1].text, *filter(None, cells)])
            continue
        if faces is not None:
            row.faces = _faces(
                cells[faces] + (f" to {cells[upper]}" if upper and cells[upper] else ""), number, row.text
            )
        if weights is not None and faces is None:
            row.weight = _weight(cells[weights], number)
        draft.rows.append(row)


def _faces_column(heading: list[str], lines: list[Line], columns: list[int]) -> int | None:
    for index in columns if len(columns) > 1 else ():
        numbered = sum(bool(faces_in(cells[index]) or _DATE.fullmatch(cells[index][:40])) for _, cells in lines)
        named = bool(dice_in_heading(heading[index])) or heading[index].lower() in _ROLL_WORDS
        if numbered * 2 >= len(lines) and (named or index == columns[0]):
            return index
    return None


def _faces(cell: str, number: int, text: str) -> list[Span]:
    if _DATE.fullmatch(cell[:40]):
        cause = f"In the row {quoted(text)}, the spreadsheet has turned a range into the date {quoted(cell)}."
        raise UserError(cause, Place("", number), "Format that column as text, and type its ranges again.")
    if not (faces := faces_in(cell)):
        raise UserError(
            f"Cannot read the roll {quoted(cell)}, in the row {quoted(text)}.", Place("", number), "Write 3 or 2-5."
        )
    return faces


def _weight(cell: str, number: int) -> float:
    typed = cell.removesuffix("%").strip() or "1"
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", typed):
        raise UserError(
            f"The weight {quoted(cell)} could be thousands or a decimal.", Place("", number), "Leave out the comma."
        )
    if not re.fullmatch(r"([0-9]{1,9}([.,][0-9]{0,9})?|[.,][0-9]{1,9})([eE][-+]?0*[0-3])?", typed):
        raise UserError(f"The weight {quoted(cell)} is not a plain number.", Place("", number), "Write 3 or 0.5.")
    return float(typed.replace(",", "."))
