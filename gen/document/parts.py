"""Parts of a document's data, named by dotted paths. Items of a list count from 0."""

import re
from collections.abc import Callable, Iterator
from typing import Any

MISSING: Any = object()
_INDEX = re.compile(r"0|[1-9][0-9]{0,8}")


def children(value: Any) -> dict[str, Any]:
    if isinstance(value, list):
        return {str(index): item for index, item in enumerate(value)}
    return value if isinstance(value, dict) else {}


def joined(*steps: object) -> str:
    return ".".join(str(step) for step in steps if step != "")


def get(data: Any, path: str) -> Any:
    for step in path.split(".") if path else ():
        data = _item(data, step) if isinstance(data, list) else children(data).get(step, MISSING)
    return data


def _item(items: list[Any], step: str) -> Any:
    return items[int(step)] if _INDEX.fullmatch(step) and int(step) < len(items) else MISSING


def put(data: Any, path: str, value: Any) -> None:
    parent, _, last = path.rpartition(".")
    holder = get(data, parent)
    holder[int(last) if isinstance(holder, list) else last] = value


def walk(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    for name, item in children(value).items():
        inner = f"{path}.{name}" if path else name
        yield inner, item
        yield from walk(item, inner)


def matching(data: Any, pattern: str) -> list[tuple[str, Any]]:
    """The parts that are there, for a path in which `*` is any one step."""
    found = [("", data)]
    for step in pattern.split(".") if pattern else ():
        found = [
            (joined(path, name), item)
            for path, value in found
            for name, item in (children(value).items() if step == "*" else [(step, children(value).get(step))])
            if item is not None
        ]
    return found


def id_of(value: Any) -> str:
    """An entity's. It is under `entity` where `id` may mean something else, as it does for a ghost."""
    if isinstance(value, dict):
        for own in (value.get("entity"), value.get("id")):
            if isinstance(own, str) and own[:1].islower() and own[1:].isdecimal():
                return own
    return ""


def with_texts(value: Any, change: Callable[[str, str], str], holder: str = "", field: str = "") -> Any:
    """A copy, with `change(where, text)` in place of each text.

    `where` is the id of the entity that holds the text and the field's name, such as `r5.notes.text`. It counts no
    positions, so it stays true when a list gains or loses items.
    """
    if isinstance(value, str):
        return change(holder + field if holder else field[1:], value)
    if isinstance(value, dict):
        if own := id_of(value):
            holder, field = own, ""
        return {name: with_texts(item, change, holder, f"{field}.{name}") for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [item if type(item) in (int, float) else with_texts(item, change, holder, field) for item in value]
    return value


def texts_by_holder(data: Any) -> dict[str, list[str]]:
    """Every text, under its `where`."""
    found: dict[str, list[str]] = {}

    def note(where: str, text: str) -> str:
        found.setdefault(where, []).append(text)
        return text

    with_texts(data, note)
    return found


def only(data: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: data[name] for name in names}
