"""Any supported file to tidy YAML, with a report of what did not come across as it was."""

from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from gen import limits
from gen.dice.expression import may_be_dice
from gen.dice.faces import format_faces
from gen.errors import Place, Problem, UserError, raise_errors
from gen.exchange.draft import LINK, RESERVED, Draft, DraftRow, Reading
from gen.exchange.mending import mend
from gen.exchange.sources import reading_of, reading_of_workbook
from gen.exchange.workbook import is_workbook
from gen.files import decoded, read_bytes
from gen.tables.built_in import built_in
from gen.tables.checking import check
from gen.tables.library import Library
from gen.tables.reading import ROW_KEYS
from gen.tables.slots import escaped
from gen.text import slug

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class Made(NamedTuple):
    name: str
    dice: str
    rows: int


class Imported(NamedTuple):
    yaml: str
    tables: list[Made]
    problems: list[Problem]

    @property
    def names(self) -> list[str]:
        return [table.name for table in self.tables]


def import_file(file: Path, name: str | None = None, encoding: str | None = None) -> Imported:
    data, place = read_bytes(file), Place(str(file))
    try:
        if is_workbook(data):
            return _imported(reading_of_workbook(data), str(file), name)
        text, used = decoded(data, place, encoding)
    except UserError as error:
        fix = "" if encoding or data[:2] in (b"PK", b"\xd0\xcf") else "Or name its encoding with --encoding."
        raise UserError.of([one._replace(fix=f"{one.fix} {fix}".strip()) for one in error.at(place).problems]) from None
    imported = import_tables(text, str(file), name)
    if not encoding and used != "UTF-8":
        fix = "If any letters are wrong, name the right one with --encoding, such as cp1250."
        imported.problems.insert(0, Problem(f"It is not UTF-8, and was read as {used}.", place, fix, warning=True))
    return imported


def import_tables(text: str, file: str, name: str | None = None) -> Imported:
    """`name` is the name of a lone table, and the folder-like prefix of several."""
    try:
        reading = reading_of(RESERVED.sub("", text.replace("\f", "\n").lstrip("\ufeff")), file)
    except UserError as error:
        raise error.at(Place(file)) from None
    return _imported(reading, file, name)


def _imported(reading: Reading, file: str, name: str | None) -> Imported:
    drafts = reading.drafts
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
    problems = [Problem(note, Place(file), warning=True) for note in dict.fromkeys(reading.notes)]
    problems += [problem for draft in drafts for problem in _report(draft, file)]
    if not written:
        raise_errors(problems if drafts else [Problem("There is no table in it.", Place(file))])
    made = [Made(draft.name, draft.dice, len(draft.rows)) for draft in drafts if not draft.failure]
    return Imported("\n".join(written.values()), made, problems)


def _name(drafts: list[Draft], given: str | None, fallback: str) -> None:
    taken, numbers = set[str](), Counter[str]()
    is_lone = sum(not draft.parent and not draft.is_variable for draft in drafts) == 1
    for draft in drafts:
        own = str(draft.name or draft.title or fallback)
        steps = [draft.parent.name, own] if draft.parent else [given] if given and is_lone else [given or "", own]
        base = "/".join(filter(None, (slug(step)[:60].strip("-") for step in "/".join(steps).split("/")))) or "table"
        base = own if draft.is_variable else f"table-{base}" if may_be_dice(base) else base
        draft.name = base
        while draft.name in taken:
            numbers[base] += 1
            draft.name = f"{base}-{numbers[base] + 1}"
        taken.add(draft.name)
        if built_in(draft.name):
            draft.notes.append("It has the name of a built-in table, which it will replace.")


def _checked(drafts: list[Draft]) -> dict[str, str]:
    """Each good table's YAML. A table that fails the check is left out, and links to it become text."""
    while True:
        good = [draft for draft in drafts if not draft.failure]
        names = _link_names(good)
        written = {draft.name: _yaml(draft, names) for draft in good}
        library = Library(strict=False)
        library.add_texts(written)
        errors = [problem for problem in check(library) if not problem.warning]
        if not errors:
            return written
        for problem in errors:
            draft = next(draft for draft in good if problem.place and draft.name == problem.place.file)
            draft.failure = UserError(problem.cause)


def _link_names(drafts: list[Draft]) -> dict[str, str]:
    """What to put in a slot for each key. A key that is spelt exactly comes before one in another case."""
    columns = {
        f"{key}|{heading}": f"{draft.name}.{field}".rstrip(".")
        for draft in drafts
        for key in draft.keys
        for heading, field in draft.columns.items()
    }
    exact = {key: draft.name for draft in drafts for key in draft.keys}
    return {draft.name: draft.name for draft in drafts} | columns | {key.lower(): exact[key] for key in exact} | exact


def _yaml(draft: Draft, names: dict[str, str]) -> str:
    def slot(key: str, label: str, form: str) -> str:
        name = names.get(key) or names.get(key.lower()) or (key if built_in(key) else "")
        if not name and (name := names.get(key.partition("|")[0], "")):
            draft.notes.append(f"The link '{key}' names no column of its table, and gives the first.")
        if key and not name:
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
