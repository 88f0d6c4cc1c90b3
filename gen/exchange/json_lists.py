"""Plain JSON: lists of words or of records, wherever they are nested, and mappings of rolls or of weights."""

from collections.abc import Iterator
from typing import Any

from gen.exchange.cells import Grid, Line, faces_in
from gen.exchange.draft import RESERVED

_SCALARS = (str, int, float)


def json_grids(value: Any, left_out: list[str], name: str = "") -> Iterator[Grid]:
    if isinstance(value, list) and value and all(isinstance(item, _SCALARS) for item in value):
        yield _grid(name, ["text"], [[item] for item in value])
    elif isinstance(value, list) and value and all(map(_is_record, value)):
        keys = [*dict.fromkeys(key for record in value for key in record)][:100]
        yield _grid(name, keys, [[record.get(key) for key in keys] for record in value])
    elif isinstance(value, list) and value and all(_is_flat(item) for item in value) and len({*map(len, value)}) == 1:
        yield _grid(name, [], value)
    elif _is_record(value) and all(map(faces_in, value)):
        yield _grid(name, ["roll", "text"], [[*pair] for pair in value.items()])
    elif _is_record(value) and all(type(weight) in (int, float) for weight in value.values()):
        yield _grid(name, ["text", "weight"], [[*pair] for pair in value.items()])
    elif isinstance(value, dict):
        called = value.get("name") or value.get("title")
        lists = [key for key, inner in value.items() if isinstance(inner, list | dict)]
        for key, inner in value.items():
            own = str(called) if isinstance(called, str) and lists == [key] else key
            if inner is not called:
                yield from json_grids(inner, left_out, f"{name}/{own}".strip("/"))
    elif isinstance(value, list):
        for inner in value:
            yield from json_grids(inner, left_out, name)
    else:
        left_out.append(name)


def _is_flat(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, _SCALARS) for item in value)


def _is_record(value: Any) -> bool:
    """A short list of numbers in one may be a range."""
    fields = value.values() if isinstance(value, dict) else ()
    return bool(fields) and all(one is None or isinstance(one, _SCALARS) or _is_range(one) for one in fields)


def _is_range(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(type(end) is int for end in value)


def _grid(name: str, heading: list[str], rows: list[list[Any]]) -> Grid:
    def cell(value: Any) -> str:
        return f"{value[0]} to {value[1]}" if _is_range(value) else RESERVED.sub("", str(value)).strip()

    lines = [Line(number, ["" if one is None else cell(one) for one in row]) for number, row in enumerate(rows, 1)]
    return Grid([*heading], lines, name=name)
