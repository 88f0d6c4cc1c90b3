"""The packs that ship with cyberprep. A table is parsed when first wanted, and kept as Python keeps bytecode."""

import marshal
import os
import re
from collections.abc import Callable
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from gen.errors import Place, UserError, raise_errors
from gen.files import BUILT_IN_TABLES, stamp_of, write_atomically
from gen.tables.model import Row, Table, name_key

T = TypeVar("T")
_HERE = Path(__file__).parent
_TABLE_START = re.compile(r"\n([a-z][\w/-]*):")


@cache
def built_in(name: str) -> Table | None:
    pack = name.partition("/")[0]
    if not (file := _index(pack).get(name)):
        return None
    line, rows, dice, title, deal, defaults = _kept(pack, name, lambda: _parsed(pack, file, name))
    where = f"tables/{pack}/{file}"
    rows = [Row(text, Place(where, at), *rest) for text, at, *rest in rows]
    return Table(name, Place(where, line), rows, dice, title, False, deal, pack_defaults(name) | defaults)


def built_in_names() -> list[str]:
    return [name for pack in _packs() for name in _index(pack)]


def stand_ins(table_name: str) -> dict[str, str]:
    """The names that generators give to a pack's rows, each with words for when there is no sheet."""
    given: dict[str, str] = _about(name_key(table_name).partition("/")[0]).get("given", {})
    return given


def pack_defaults(name: str) -> dict[str, Any]:
    patterns = _about(name.partition("/")[0]).get("defaults", {})
    return {k: v for pattern, fields in patterns.items() if fnmatchcase(name, pattern) for k, v in fields.items()}


def forget_built_in() -> None:
    """For a program that outlasts an edit to them."""
    for cached in (built_in, _packs, _stamp, _index, _about, _text):
        cached.cache_clear()


def _parsed(pack: str, file: str, name: str) -> tuple[Any, ...]:
    """Only this table's own lines are read. It is given as plain values."""
    from gen.tables.reading import credit_line, read_tables

    text = _text(pack, file)
    start = text.index(f"\n{name}:")
    following = _TABLE_START.search(text, start + 1)
    lines = "\n" * text.count("\n", 0, start) + text[start + 1 : following.start() if following else None]
    read = read_tables(lines, f"tables/{pack}/{file}", credit_line(_about(pack)))
    raise_errors(read.problems)
    (table,) = read.tables
    rows = [(row.text, row.place.line, row.fields, row.tags, row.weight, row.faces, row.credit) for row in table.rows]
    return table.place.line, rows, table.dice, table.title, table.deal, table.defaults


@cache
def _packs() -> list[str]:
    return sorted(entry.name for entry in os.scandir(BUILT_IN_TABLES) if entry.is_dir())


@cache
def _text(pack: str, file: str) -> str:
    return "\n" + (BUILT_IN_TABLES / pack / file).read_text("utf-8")


@cache
def _index(pack: str) -> dict[str, str]:
    """The file that each table is in."""

    def searched() -> dict[str, str]:
        files = sorted((file.name for file in (BUILT_IN_TABLES / pack).glob("*.yaml")), reverse=True)
        return {name: file for file in files for name in _TABLE_START.findall(_text(pack, file))}

    return _kept(pack, "index", searched) if pack in _packs() else {}


@cache
def _about(pack: str) -> dict[str, Any]:
    def read() -> dict[str, Any]:
        from gen.tables.reading import read_tables

        has_file = (BUILT_IN_TABLES / pack / "pack.yaml").exists()
        return read_tables(_text(pack, "pack.yaml"), "pack.yaml").about if has_file else {}

    return _kept(pack, "about", read) if pack in _packs() else {}


@cache
def _stamp(pack: str) -> str:
    """Of its files, and of the code that reads them."""
    files = sorted(
        f"{one.name} {one.stat().st_mtime_ns} {one.stat().st_size}" for one in os.scandir(BUILT_IN_TABLES / pack)
    )
    return " ".join([*files, *(stamp_of(_HERE / name) for name in ("built_in.py", "reading.py", "nodes.py"))])


def _kept(pack: str, name: str, work: Callable[[], T]) -> T:
    """Where nothing can be written, it is worked out each time."""
    file = _HERE / "__pycache__" / pack / f"{name.replace('/', '.')}.{marshal.version}"
    with suppress(OSError, EOFError, ValueError, TypeError):
        stamp, kept = marshal.loads(file.read_bytes())
        if stamp == _stamp(pack):
            return cast(T, kept)
    stamp, value = _stamp(pack), work()
    with suppress(UserError):
        write_atomically(file, marshal.dumps((stamp, cast(Any, value))))
    return value
