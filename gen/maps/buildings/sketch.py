"""A sketch as it is written: a grid of letters for each storey, with a range of sizes for each column and row."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from gen import limits
from gen.errors import UserError, nearest, quoted
from gen.maps.buildings.uses import Use, read_key

Range = tuple[int, int]
Grid = tuple[str, ...]
_AXES = ("columns", "rows", "storeys")
_FIELDS = (*_AXES, "key", "repeat", "optional", "names", "noun")


class SketchError(UserError):
    """`steps` lead through the sketch's fields to the fault, so that its own line can be found."""

    def __init__(self, cause: str, *steps: str | int, fix: str = "") -> None:
        super().__init__(cause, fix=fix)
        self.steps = steps


class Repeat(NamedTuple):
    axis: str
    span: range
    times: Range


@dataclass(frozen=True)
class Sketch:
    columns: list[Range]
    rows: list[Range]
    storeys: list[Grid]  # The lowest first.
    key: dict[str, Use]
    repeats: list[Repeat]
    optional: dict[str, str]  # Letters that may be left out, each with what takes its place.
    names: list[str]


def read_sketch(fields: Mapping[str, Any], shared_key: Mapping[str, Any]) -> Sketch:
    for name in fields.keys() - set(_FIELDS):
        raise SketchError(f"A sketch cannot use {quoted(name)}.", name, fix=nearest(name, _FIELDS))
    with _in_field("key"):
        key = read_key({**shared_key, **_mapping(fields.get("key", {}), "key")})
    columns, rows = (_sizes(fields, axis) for axis in _AXES[:2])
    storeys = [
        _grid(typed, number, len(columns), len(rows), key) for number, typed in enumerate(_list(fields, "storeys"))
    ]
    counts = {"columns": len(columns), "rows": len(rows), "storeys": len(storeys)}
    with _in_field("repeat"):
        repeats = _repeats(fields.get("repeat") or [], counts)
    with _in_field("optional"):
        optional = {letter: str(other) for letter, other in _mapping(fields.get("optional", {}), "optional").items()}
        for letter in {*optional, *optional.values()} - key.keys():
            raise UserError(f"'optional' has {quoted(letter)}, which is not in the key.")
    names = [str(name) for name in _list(fields, "names")] if "names" in fields else [""] * len(storeys)
    if len(names) != len(storeys):
        raise SketchError(f"There are {len(storeys)} storeys and {len(names)} names.", "names")
    sketch = Sketch(columns, rows, storeys, key, repeats, optional, names)
    _check_limits(sketch)
    return sketch


@contextmanager
def _in_field(name: str) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise SketchError(error.problems[0].cause, name, fix=error.problems[0].fix) from None


def _mapping(typed: Any, name: str) -> dict[str, Any]:
    if not isinstance(typed, dict):
        raise UserError(f"'{name}' takes named lines.", fix="Write it as {w: ...}.")
    return typed


def _list(fields: Mapping[str, Any], name: str) -> list[Any]:
    typed = fields.get(name)
    if not isinstance(typed, list) or not typed:
        raise SketchError(f"A sketch needs a list of {name}.", name, fix="See one with 'tables show job/form/tower'.")
    return typed


def _range(typed: Any, least: int) -> Range:
    found = re.fullmatch(r"(\d{1,4})(?:\s*(?:[-–—]|to)\s*(\d{1,4}))?", str(typed).strip())
    if not found or not least <= int(found[1]) <= int(found[2] or found[1]):
        raise UserError(f"{quoted(str(typed))} is not a number from {least} up, or a range such as 4-6.")
    return int(found[1]), int(found[2] or found[1])


def _sizes(fields: Mapping[str, Any], axis: str) -> list[Range]:
    typed = _list(fields, axis)
    with _in_field(axis):
        return [_range(size, 1) for size in typed]


def _grid(typed: Any, number: int, width: int, height: int, key: Mapping[str, Use]) -> Grid:
    lines = typed.split() if isinstance(typed, str) else [str(line).strip() for line in typed]
    for index, line in enumerate(lines):
        where = f"Row {index + 1} of storey {number + 1}, {quoted(line)},"
        if len(line) != width:
            cause = f"{where} has {len(line)} letters, and there are {width} columns."
            raise SketchError(cause, "storeys", number, index, fix="Fill it out with dots, or change 'columns'.")
        for letter in (letter for letter in line if letter not in key):
            fix = f"Add it, as in key: {{{letter}: staff rooms}}."
            raise SketchError(f"{where} has '{letter}', which is not in the key.", "storeys", number, index, fix=fix)
    if len(lines) != height:
        raise SketchError(f"Storey {number + 1} has {len(lines)} rows, and 'rows' has {height}.", "storeys", number)
    return tuple(lines)


def _repeats(typed: Any, counts: Mapping[str, int]) -> list[Repeat]:
    repeats: list[Repeat] = []
    for one in typed if isinstance(typed, list) else [typed]:
        axes = [axis for axis in _AXES if isinstance(one, dict) and axis in one]
        if len(axes) != 1 or set(one) != {axes[0], "times"}:
            raise UserError("A repeat names columns, rows or storeys, and times.", fix="{columns: 2-3, times: 0-2}")
        (axis,), (first, last) = axes, _range(one[axes[0]], 1)
        span = range(first - 1, last)
        if last > counts[axis]:
            raise UserError(f"A repeat runs to {last}, and there are only {counts[axis]} {axis}.")
        if any(other.axis == axis and not set(other.span).isdisjoint(span) for other in repeats):
            raise UserError(f"Two repeats share some {axis}.")
        repeats.append(Repeat(axis, span, _range(one["times"], 0)))
    return repeats


def _check_limits(sketch: Sketch) -> None:
    largest = {"columns": sketch.columns, "rows": sketch.rows, "storeys": [(1, 1)] * len(sketch.storeys)}
    for axis, sizes in largest.items():
        times = {index: one.times[1] for one in sketch.repeats if one.axis == axis for index in one.span}
        limit, unit = (limits.STOREYS, "storeys") if axis == "storeys" else (limits.SQUARES_ACROSS, "squares")
        if sum(most * times.get(index, 1) for index, (_, most) in enumerate(sizes)) > limit:
            raise SketchError(f"At their largest its {axis} are over the limit of {limit} {unit}.", axis)
