"""The built-in packs with the user's tables laid over them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

from gen import limits
from gen.dice.faces import without
from gen.errors import Place, Problem, UserError, nearest, quoted, raise_errors
from gen.files import BUILT_IN_TABLES, read_text
from gen.tables.model import Row, Table, name_key
from gen.tables.reading import TableFile, credit_line, face_problems, read_tables

_TABLE_START = re.compile(r"\n([a-z][\w/-]*):")


class Library:
    """Tables by name. Users' files are read at once; a built-in file when one of its tables is wanted."""

    def __init__(self, paths: Iterable[Path] = (), *, strict: bool = True) -> None:
        self.problems: list[Problem] = []
        self.user_tables: dict[str, Table] = {}
        self.broken: set[str] = set()
        self._found: dict[str, Table | None] = {}
        self.paths = list(paths)
        for path in self.paths:
            self._lay_over([self._read(file) for file in _table_files(path)])
        if strict:
            raise_errors(self.problems)

    def add_texts(self, files: dict[str, str]) -> None:
        """Lay over the rest some files that are not on disk, by name."""
        self._lay_over([read_tables(text, name) for name, text in files.items()])

    def find(self, name: str) -> Table | None:
        if name not in self._found:
            key = name_key(name)
            self._found[name] = self.user_tables.get(key) or built_in(key)
        return self._found[name]

    def __getitem__(self, name: str) -> Table:
        if table := self.find(name):
            return table
        fix = nearest(name_key(name), self.names(), "'cyberprep tables list' shows them all.")
        raise UserError(f"There is no table {quoted(name)}.", fix=fix)

    def first(self, *names: str) -> str:
        """The first of these tables that exists, for rows that may have tables of their own."""
        return next((name for name in names if self.find(name)), names[-1])

    def is_built_in(self, table: Table, row: Row) -> bool:
        base = built_in(name_key(table.name))
        return base is not None and any(row.identity == ours.identity for ours in base.rows)

    def names(self) -> list[str]:
        texts = [text for pack in _packs() for text in _pack_files(pack).values()]
        return sorted({name for text in texts for name in _TABLE_START.findall(text)} | set(self.user_tables))

    def _read(self, path: Path) -> TableFile:
        try:
            return read_tables(read_text(path), path.as_posix())
        except UserError as error:
            return TableFile(problems=error.problems)

    def _lay_over(self, files: list[TableFile]) -> None:
        defined: dict[str, Table] = {}
        for file in files:
            self.problems += file.problems
            self.broken |= file.broken
        for table in sorted((table for file in files for table in file.tables), key=lambda table: table.extend):
            key = name_key(table.name)
            base = self.user_tables.get(key) or built_in(key)
            try:
                if table.extend:
                    table = self._extended(base, table)
                elif defined.setdefault(key, table) is not table:
                    fix = "Rename one, or give one 'extend: true'."
                    raise UserError(f"'{table.name}' is also defined at {defined[key].place}.", fix=fix)
                else:
                    inherited = dict.fromkeys(base.field_names - {"text"}, "") if base else {}
                    table.defaults = inherited | pack_defaults(key) | table.defaults
                self.user_tables[key] = table
            except UserError as error:
                self.problems += error.at(table.place).problems

    def _extended(self, base: Table | None, extra: Table) -> Table:
        if base is None:
            fix = nearest(name_key(extra.name), self.names(), "Delete its 'extend' line.")
            raise UserError(f"There is no table '{extra.name}' to extend.", fix=fix)
        if any(bool(row.faces) != bool(base.dice) for row in extra.rows):
            kind = f"rolls {base.dice}, so each new row needs the faces it takes, like '3: ...'"
            raise UserError(f"'{base.name}' {kind if base.dice else 'is a list, so new rows start with a hyphen'}.")
        taken = [span for row in extra.rows for span in row.faces]
        kept = [replace(row, faces=tuple(without(row.faces, taken))) for row in base.rows]
        rows = [row for row in kept if row.faces or not base.dice] + extra.rows
        if len(rows) > limits.ROWS:
            raise UserError(f"The table '{base.name}' is over the limit of {limits.ROWS:,} rows.")
        table = replace(base, rows=sorted(rows, key=lambda row: row.faces), dice=extra.dice or base.dice)
        table.place, table.defaults = extra.place, base.defaults | extra.defaults
        self.problems += face_problems(table)
        return table


@cache
def built_in(name: str) -> Table | None:
    """Only this table's own lines are parsed, which keeps start-up short."""
    pack = name.partition("/")[0]
    for file, text in _pack_files(pack).items() if pack in _packs() else ():
        if (start := text.find(f"\n{name}:")) >= 0:
            following = _TABLE_START.search(text, start + 1)
            lines = "\n" * text.count("\n", 0, start) + text[start + 1 : following.start() if following else None]
            read = read_tables(lines, f"tables/{pack}/{file.name}", credit_line(_about(pack)))
            raise_errors(read.problems)
            (table,) = read.tables
            table.defaults = pack_defaults(name) | table.defaults
            return table
    return None


def forget_built_in() -> None:
    """For a program that outlasts an edit to them."""
    for cached in (built_in, _packs, _pack_files, _about):
        cached.cache_clear()


def stand_ins(table_name: str) -> dict[str, str]:
    """The names that generators give to a pack's rows, each with words for when there is no sheet."""
    given: dict[str, str] = _about(name_key(table_name).partition("/")[0]).get("given", {})
    return given


def pack_defaults(name: str) -> dict[str, Any]:
    patterns = _about(name.partition("/")[0]).get("defaults", {})
    return {k: v for pattern, fields in patterns.items() if fnmatchcase(name, pattern) for k, v in fields.items()}


def _table_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if file.suffix.lower() in (".yaml", ".yml") and file.is_file())
    files = sorted(file for file in found if not file.name.startswith("."))
    for file in files:
        if not file.resolve().is_relative_to(path.resolve()):
            fix = "If it is yours, name it with --tables."
            raise UserError("This is a link to a file outside the folder.", Place(str(file)), fix)
    return files


@cache
def _packs() -> list[str]:
    return sorted(folder.name for folder in BUILT_IN_TABLES.iterdir() if folder.is_dir())


@cache
def _pack_files(pack: str) -> dict[Path, str]:
    return {file: "\n" + file.read_text("utf-8") for file in sorted((BUILT_IN_TABLES / pack).glob("*.yaml"))}


@cache
def _about(pack: str) -> dict[str, Any]:
    file = BUILT_IN_TABLES / pack / "pack.yaml"
    return read_tables(file.read_text("utf-8"), file.name).about if pack in _packs() and file.exists() else {}
