"""Telling the game master what a change did."""

from collections.abc import Iterator
from typing import Any

from gen.document.model import Document
from gen.document.parts import MISSING, children, get, joined
from gen.publish.generating import sheet_of
from gen.text import listed, short

_SHOWN = 8
_NAMED = 24


def described(before: Document, after: Document) -> list[str]:
    paths = [path for path in _changed(before.data, after.data) if path.rpartition(".")[2] not in ("id", "draw")]
    texts = [(path, text) for path in paths if isinstance(text := get(after.data, path), str) and text]
    lines = [f"{path}: {short(text)}" for path, text in texts[:_SHOWN]]
    if len(texts) > _SHOWN or len(paths) > 2 * _SHOWN:
        names = _printed_names(after, paths)
        more = [f"{len(names) - _NAMED} more"] if len(names) > _NAMED else []
        lines.append(f"In all, this replaced text or details in: {listed([*names[:_NAMED], *more])}.")
    return [*lines, *words_removed(before, after)]


def words_removed(before: Document, after: Document) -> list[str]:
    lost = (short(one["text"]) for one in after.set_aside if one not in before.set_aside)
    return [f"Your own words were removed, and are kept under 'set_aside' in the file: {text}" for text in lost]


def _changed(old: Any, new: Any, path: str = "") -> Iterator[str]:
    if old == new:
        return
    sides = children(old), children(new)
    if not any(sides) or path.rpartition(".")[2] in ("map", "diagram"):
        yield path
        return
    for name in sides[1] | sides[0]:
        yield from _changed(sides[0].get(name, MISSING), sides[1].get(name, MISSING), joined(path, name))


def _printed_names(document: Document, paths: list[str]) -> list[str]:
    """The part that holds each path, as the sheet prints it, or else by its key."""
    known = sheet_of(document).names(document.data)
    printed = {path: name for name, path in known.items() if "." in path and "." not in name}
    names = []
    for path in paths:
        steps = path.split(".")
        holders = (".".join(steps[:count]) for count in range(len(steps), 0, -1))
        names.append(next((printed[holder] for holder in holders if holder in printed), steps[0]))
    return list(dict.fromkeys(names))
