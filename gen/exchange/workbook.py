"""Excel workbooks. Only the values that were last worked out are read, and no formula or macro is run."""

import io
import warnings
from collections.abc import Iterator
from datetime import date
from zipfile import BadZipFile, ZipFile

from gen import limits
from gen.errors import UserError
from gen.exchange.cells import Grid, Line
from gen.exchange.spreadsheet import cell_text, grids_in

_SAVE_AGAIN = "Save it as .xlsx or CSV, without a password."


def is_workbook(data: bytes) -> bool:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UserError("This is an old or a locked Office file.", fix=_SAVE_AGAIN)
    return data.startswith(b"PK\x03\x04")


def workbook_grids(data: bytes) -> Iterator[Grid]:
    try:
        if sum(entry.file_size for entry in ZipFile(io.BytesIO(data)).infolist()) > limits.UNZIPPED_BYTES:
            raise UserError("Unzipped, it is over the limit of 50 MB.", fix="Split it into smaller files.")
        sheets = _sheets(data)
    except (BadZipFile, LookupError, TypeError, ValueError, OSError, SyntaxError, AttributeError, EOFError):
        raise UserError("This is not a workbook that can be read.", fix=_SAVE_AGAIN) from None
    for name, lines in sheets.items():
        for grid in grids_in(lines, ","):
            grid.title = grid.title or ("" if name.rstrip("0123456789 ") == "Sheet" else name)
            yield grid


def _sheets(data: bytes) -> dict[str, list[Line]]:
    from openpyxl import load_workbook

    sheets, cells = {}, 0
    with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which are not wanted.
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets:
            sheet.reset_dimensions()  # Some programs state them wrongly.
            sheets[sheet.title] = lines = list[Line]()
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                if (cells := cells + max(1, len(values))) > limits.CELLS:
                    raise UserError(f"It is over the limit of {limits.CELLS:,} cells.")
                lines.append(Line(number, [cell_text(_typed(value)) for value in values]))
    return sheets


def _typed(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)
