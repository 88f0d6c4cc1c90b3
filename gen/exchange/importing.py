"""Any supported file to tidy YAML, with a report of what did not come across as it was."""

import json
import re
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from gen import limits
from gen.dice.expression import looks_like_dice
from gen.dice.faces import format_faces
from gen.errors import Place, Problem, UserError, raise_errors
from gen.exchange import datasworn, foundry, markdown, spreadsheet, tracery
from gen.exchange.draft import LINK, RESERVED, Draft, DraftRow
from gen.exchange.mending import mend
from gen.exchange.pasted import read_pasted
from gen.tables.checking import check
from gen.tables.library import Library, built_in
from gen.tables.nodes import read_yaml
from gen.tables.reading import ROW_KEYS
from gen.tables.slots import escaped
from gen.text import slug

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class Imported(NamedTuple):
    yaml: str
    names: list[str]
    problems: list[Problem]


def import_tables(text: str, file: str, name: str | None = None) -> Imported:
    """`name` is the name of a lone table, and the folder-like prefix of several."""
    try:
        drafts = _drafts(RESERVED.sub("", text.replace("\f", "\n").lstrip("\ufeff")), file)
    except UserError as error:
        raise error.at(Place(file)) from None
    _name(drafts, name, "table" if file == "-" else Path(file).stem)
    for draft in drafts:
        try:
            if len(draft.rows) > limits.ROWS:
                raise UserError(f"It is over the limit of {limits.ROWS:,} rows.")
            if not draft.failure:
                mend(draft)
        except UserError as error:
            draft.failure = error
    written = _checked(drafts)
    problems = [problem for draft in drafts for problem in _report(draft, file)]
    if not written:
        raise_errors([*problems, *[Problem("There is no table in it.", Place(file))] * (not drafts)])
    return Imported("\n".join(written.values()), list(written), problems)


def _drafts(text: str, file: str) -> list[Draft]:
    suffix = Path(file).suffix.lower()
    if fenced := re.fullmatch(r"\s*```\w*(\n.*)\n```\s*", text, re.DOTALL):
        text = fenced[1]
    if suffix in (".json", ".db") or re.match(r'\s*(\{\s*["}]|\[\s*\{)', text):
        return _from_data(_json(text, file))
    if re.search(r"(?m)^results:", text) or (suffix in (".yml", ".yaml") and "oracle_rollable" in text):
        return _from_data(_typed(read_yaml(text, file, []).unwrapped()))
    if suffix in (".yml", ".yaml"):
        raise UserError(
            "This YAML is not a Foundry or Datasworn table.", fix="If it is cyberprep's own, just put it in ./tables."
        )
    if markdown.RULE.search(text) or suffix in (".md", ".markdown"):
        return markdown.read_markdown(text) or read_pasted(text)
    if suffix in (".csv", ".tsv") or spreadsheet.separator_of(text):
        return spreadsheet.read_spreadsheet(text)
    return read_pasted(text) if text.strip() else []


def _json(text: str, file: str) -> Any:
    """Foundry's packs hold one table a line."""
    decoder, values, position = json.JSONDecoder(), [], 0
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


def _from_data(data: Any) -> list[Draft]:
    listed = (
        data
        if isinstance(data, list)
        else next(
            (
                data[key]
                for key in ("entries", "items", "tables")
                if isinstance(data, dict) and isinstance(data.get(key), list)
            ),
            [data],
        )
    )
    tables = [
        one for one in listed if isinstance(one, dict) and "results" in one and ("formula" in one or "name" in one)
    ]
    if tables:
        return _each(tables, foundry.read_foundry)
    try:
        if oracles := list(datasworn.oracles_in(data)):
            return _each(oracles, datasworn.read_oracle)
    except RecursionError:
        raise UserError("The JSON is nested too deeply.") from None
    if tracery.is_grammar(data):
        return tracery.read_grammar(data)
    raise UserError("This is not a Foundry RollTable, a Datasworn file with oracles, or a Tracery grammar.")


def _each(tables: Iterable[dict[str, Any]], read: Callable[[dict[str, Any], Draft], None]) -> list[Draft]:
    drafts = []
    for table in tables:
        drafts.append(draft := Draft())
        try:
            read(table, draft)
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            draft.failure = UserError(f"It is not laid out as its format says ({error}).")
    return drafts


def _name(drafts: list[Draft], given: str | None, fallback: str) -> None:
    taken: set[str] = set()
    for draft in drafts:
        steps = [given] if given and len(drafts) == 1 else [given or "", str(draft.name or draft.title or fallback)]
        base = "/".join(filter(None, (slug(step)[:60].strip("-") for step in "/".join(steps).split("/")))) or "table"
        base = f"table-{base}" if looks_like_dice(base) else base
        draft.name = next(name for number in count(1) if (name := base + f"-{number}" * (number > 1)) not in taken)
        taken.add(draft.name)
        if built_in(draft.name):
            draft.notes.append("It has the name of a built-in table, which it will replace.")


def _checked(drafts: list[Draft]) -> dict[str, str]:
    """Each good table's YAML. A table that fails the check is left out, and links to it become text."""
    while True:
        good = [draft for draft in drafts if not draft.failure]
        names = {key.lower(): draft.name for draft in good for key in (*draft.keys, draft.name)}
        written = {draft.name: _yaml(draft, names) for draft in good}
        library = Library(strict=False)
        library.add_texts(written)
        errors = [problem for problem in check(library) if not problem.warning]
        if not errors:
            return written
        for problem in errors:
            draft = next(draft for draft in good if problem.place and draft.name == problem.place.file)
            draft.failure = UserError(problem.cause)


def _yaml(draft: Draft, names: dict[str, str]) -> str:
    def slot(key: str, label: str, form: str) -> str:
        if key and not (name := names.get(key.lower()) or (key if built_in(key) else "")):
            draft.notes.append(f"It links to '{key}', which is not among these tables, so the link is plain text.")
            return escaped(label)
        return form.replace("@", name) if key else form

    def text(marked: str) -> str:
        parts = LINK.split(marked)
        slots = [slot(*parts[index : index + 3]) for index in range(1, len(parts), 4)]
        joined = "".join(escaped(run) + one for run, one in zip(parts[::4], [*slots, ""], strict=True))
        return " ".join(RESERVED.sub("", joined).split())

    def row(one: DraftRow) -> Any:
        fields: dict[str, Any] = {
            f"{name}_2" if name in ROW_KEYS[:2] else name: text(value) for name, value in one.fields.items()
        }
        if one.weight != 1:
            fields["weight"] = int(one.weight) if one.weight % 1 == 0 else round(one.weight, 9)
        return {"text": text(one.text), **fields} if fields or not one.text else text(one.text)

    def faces(one: DraftRow) -> int | str:
        typed = format_faces(one.faces)
        return int(typed) if typed.isdecimal() else typed

    rows: Any = {faces(one): row(one) for one in draft.rows} if draft.dice else [*map(row, draft.rows)]
    title = "" if slug(draft.title) == slug(draft.name) else text(draft.title)
    settings = {
        key: value for key, value in (("title", title), ("credit", text(draft.credit)), ("dice", draft.dice)) if value
    }
    table = {**settings, "rows": rows} if settings else rows
    return str(yaml.dump({draft.name: table}, Dumper=_DUMPER, allow_unicode=True, sort_keys=False, width=10**6))


def _report(draft: Draft, file: str) -> list[Problem]:
    place = Place(file, draft.line)
    notes = [Problem(f"'{draft.name}': {note}", place, warning=True) for note in dict.fromkeys(draft.notes)]
    return notes + [
        Problem(
            f"'{draft.name}' was left out. {one.cause}",
            Place(file, one.place.line if one.place else draft.line),
            one.fix,
        )
        for one in (draft.failure.problems if draft.failure else ())
    ]
