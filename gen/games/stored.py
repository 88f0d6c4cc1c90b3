"""A sheet's data to and from its typed model."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import Struct, ValidationError, convert, to_builtins

from gen.data import Data as Data
from gen.document.parts import matching

Stat = str | int  # Tables give text; a number may have been typed in by hand.
T = TypeVar("T", bound=Struct)


def read_model(data: Data, kind: type[T], keyed: Mapping[str, type[Struct]]) -> T:
    """Keys that it does not know are passed over. A null, typed in to blank something, counts as left out.

    `keyed` are the parts that stand in mappings, where msgspec's own message would not say which is wrong.
    """
    try:
        return convert(data, kind)
    except ValidationError:
        lenient = _without_nulls(data)
    for pattern, inner in keyed.items():
        for path, part in matching(lenient, pattern):
            try:
                convert(part, inner, strict=False)
            except ValidationError as error:
                raise ValueError(f"in {path}, {error}") from None
    return convert(lenient, kind, strict=False)


def saved(model: Struct) -> Data:
    data: Data = to_builtins(model)
    return data


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_nulls(item) for name, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value if item is not None] if isinstance(value, list) else value
