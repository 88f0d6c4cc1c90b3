"""Telling what sort of file this is, and handing it to its reader."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from gen import limits
from gen.errors import Place, UserError, quoted
from gen.exchange import datasworn, foundry, inspiration_pad, markdown, perchance, spreadsheet, tracery, web_page
from gen.exchange.cells import Grid
from gen.exchange.draft import Draft, Reading
from gen.exchange.grids import drafts_of
from gen.exchange.json_lists import json_grids
from gen.exchange.pasted import read_pasted
from gen.exchange.workbook import workbook_grids
from gen.tables.nodes import read_yaml


def reading_of_workbook(data: bytes) -> Reading:
    return _with_grids(Reading(), workbook_grids(data))


def reading_of(text: str, file: str) -> Reading:
    suffix = Path(file).suffix.lower()
    if fenced := re.fullmatch(r"\s*```\w*(\n(?:(?!\n```).)*)\n```\s*", text, re.DOTALL):
        text = fenced[1]
    if suffix in (".json", ".db") or re.match(r'\s*(\{\s*["}]|\[\s*[{"])', text):
        return _from_data(_json(text, file))
    if re.search(r"(?m)^results:", text) or (suffix in (".yml", ".yaml") and "oracle_rollable" in text):
        return _from_data(_typed(read_yaml(text, file, []).unwrapped()))
    if suffix in (".yml", ".yaml"):
        fix = "If it is cyberprep's own, just put it in ./tables."
        raise UserError("This YAML is not a Foundry or Datasworn table.", fix=fix)
    if text.count("\n") > limits.LINES:
        raise UserError(f"It is over the limit of {limits.LINES:,} lines.", fix="Split it into smaller files.")
    if suffix == ".ipt" or inspiration_pad.is_inspiration_pad(text):
        return inspiration_pad.read_inspiration_pad(text)
    is_markdown = suffix in (".md", ".markdown") or markdown.RULE.search(text)
    if suffix in (".html", ".htm") or (web_page.is_page(text) and not is_markdown):
        return _with_grids(
            Reading(notes=["Only its tables were read, or its lists if it has none."]), web_page.page_grids(text)
        )
    if is_markdown and (grids := markdown.markdown_grids(text, Path(file).stem, reading := Reading())):
        return _with_grids(reading, grids)
    if suffix not in (".csv", ".tsv") and perchance.is_perchance(text):
        return perchance.read_perchance(text)
    if suffix in (".csv", ".tsv") or spreadsheet.separator_of(text):
        return _with_grids(Reading(), spreadsheet.spreadsheet_grids(text))
    return Reading(read_pasted(text) if text.strip() else [])


def _with_grids(reading: Reading, grids: Iterable[Grid]) -> Reading:
    reading.drafts += [draft for grid in grids for draft in drafts_of(grid)]
    return reading


def _json(text: str, file: str) -> Any:
    """Foundry's packs hold one table a line."""
    decoder, values, position = json.JSONDecoder(strict=False), [], 0
    try:
        while more := re.compile(r"\S").search(text, position):
            value, position = decoder.raw_decode(text, more.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise UserError(f"The JSON is cut short or broken ({error.msg}).", Place(file, error.lineno)) from None
    except (RecursionError, ValueError):
        raise UserError("The JSON is nested too deeply, or holds an impossible number.") from None
    return values[0] if len(values) == 1 else values


def _typed(value: Any) -> Any:
    """Our YAML reader keeps everything as text, and these formats mean null and false."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    return [*map(_typed, value)] if isinstance(value, list) else {"null": None, "false": False}.get(value, value)


def _from_data(data: Any) -> Reading:
    holders = [data.get(key) for key in ("entries", "items", "tables")] if isinstance(data, dict) else [data]
    listed = next((one for one in holders if isinstance(one, list)), [data])
    if tables := [one for one in listed if foundry.is_table(one)]:
        return Reading(_each(tables, foundry.read_foundry))
    try:
        if oracles := list(datasworn.oracles_in(data)):
            return Reading(_each(oracles, datasworn.read_oracle))
        if tracery.is_grammar(data):
            return tracery.read_grammar(data)
        left_out: list[str] = []
        reading = _with_grids(Reading(), json_grids(data, left_out))
    except RecursionError:
        raise UserError("The JSON is nested too deeply.") from None
    if not reading.drafts:
        raise UserError("This is not a list, a Foundry RollTable, a Datasworn file with oracles, or a Tracery grammar.")
    if left_out:
        reading.notes.append(f"Left out, as no list: {', '.join(map(quoted, [*dict.fromkeys(left_out)][:20]))}.")
    return reading


def _each(tables: Iterable[dict[str, Any]], read: Callable[[dict[str, Any], Draft], None]) -> list[Draft]:
    drafts = []
    for table in tables:
        drafts.append(draft := Draft())
        try:
            read(table, draft)
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            draft.failure = UserError(f"It is not laid out as its format says ({error}).")
    return drafts
