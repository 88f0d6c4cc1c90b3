"""Parts of a document's data, named by dotted paths. Items of a list count from 0."""

from collections.abc import Callable, Iterator
from typing import Any

MISSING: Any = object()


def children(value: Any) -> dict[str, Any]:
    if isinstance(value, list):
        return {str(index): item for index, item in enumerate(value)}
    return value if isinstance(value, dict) else {}


def get(data: Any, path: str) -> Any:
    for step in path.split("."):
        data = children(data).get(step, MISSING)
    return data


def put(data: Any, path: str, value: Any) -> None:
    parent, _, last = path.rpartition(".")
    holder = get(data, parent) if parent else data
    holder[int(last) if isinstance(holder, list) else last] = value


def walk(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    for name, item in children(value).items():
        inner = f"{path}.{name}" if path else name
        yield inner, item
        yield from walk(item, inner)


def with_texts(value: Any, change: Callable[[str, str], str], path: str = "") -> Any:
    """A copy, with `change(path, text)` in place of each text."""
    if isinstance(value, str):
        return change(path, value)
    prefix = f"{path}." if path else ""
    if isinstance(value, dict):
        return {name: with_texts(item, change, prefix + name) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [with_texts(item, change, f"{prefix}{index}") for index, item in enumerate(value)]
    return value


def only(data: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: data[name] for name in names}
