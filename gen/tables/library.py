"""The built-in packs with the user's tables laid over them."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gen import limits
from gen.dice.faces import without
from gen.errors import Place, Problem, UserError, nearest, quoted, raise_errors
from gen.files import read_text
from gen.tables.built_in import built_in, built_in_names, pack_defaults
from gen.tables.model import Row, Table, name_key

if TYPE_CHECKING:
    from gen.tables.reading import TableFile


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
        from gen.tables.reading import read_tables

        self._lay_over([read_tables(text, name) for name, text in files.items()])

    def find(self, name: str) -> Table | None:
        try:
            return self._found[name]
        except KeyError:
            key = name_key(name)
            return self._found.setdefault(name, self.user_tables.get(key) or built_in(key))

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
        return sorted({*built_in_names(), *self.user_tables})

    def _read(self, path: Path) -> "TableFile":
        from gen.tables.reading import TableFile, read_tables

        try:
            return read_tables(read_text(path), path.as_posix())
        except UserError as error:
            return TableFile(problems=error.problems)

    def _lay_over(self, files: "list[TableFile]") -> None:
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
        from gen.tables.reading import face_problems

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
