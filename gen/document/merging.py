"""Carrying a change over to data that the game master may have changed too."""

from collections.abc import Callable
from difflib import SequenceMatcher
from typing import Any

from gen.document.parts import MISSING, children, joined

_ALIKE = 0.6


def merged(before: Any, after: Any, current: Any, is_own: Callable[[str], bool]) -> Any:
    """`current`, changed as `before` was changed to `after`. Where both changed a text, one that `is_own` wins."""
    if before == after:
        return current
    if before == current:
        return after
    kinds = {type(value) for value in (before, after, current)}
    if kinds == {dict}:
        names = [name for name in current | after if name in after or name not in before]
        values = {
            name: merged(before.get(name, MISSING), after.get(name, MISSING), current.get(name, MISSING), is_own)
            for name in names
        }
        return {name: value for name, value in values.items() if value is not MISSING}
    if kinds == {list}:
        return _merged_list(before, after, current, is_own)
    return current if kinds == {str} and is_own(current) else after


def _merged_list(before: list[Any], after: list[Any], current: list[Any], is_own: Callable[[str], bool]) -> list[Any]:
    sources = _sources(before, after, by_position=True)
    successors = {source: item for source, item in zip(sources, after, strict=True) if source is not None}
    items = [
        item if source is None else merged(before[source], successors[source], item, is_own)
        for source, item in zip(_sources(before, current), current, strict=True)
        if source is None or source in successors
    ]
    for index, source in enumerate(sources):
        if source is None:
            items.insert(index, after[index])
    return items


def overruled(before: Any, after: Any, current: Any) -> Any:
    """`after`, with only the keys and list items that the game master added."""
    kinds = {type(value) for value in (before, after, current)}
    if kinds == {dict}:
        inner = {name: overruled(before.get(name), item, current.get(name)) for name, item in after.items()}
        return {name: item for name, item in current.items() if name not in before} | inner
    if kinds == {list}:
        theirs = list(zip(_sources(before, current), current, strict=True))
        kept = {source: item for source, item in theirs if source is not None}
        items = [overruled(before[n], item, kept[n]) if n in kept else item for n, item in enumerate(after)]
        return items + [item for source, item in theirs if source is None]
    return after


def path_before(before: Any, current: Any, path: str) -> str | None:
    """Where a part of `current` stood before items were added, moved or deleted. None if it was added."""
    steps: list[str] = []
    for step in path.split("."):
        inner = children(current).get(step, MISSING)
        if isinstance(before, list) and isinstance(current, list) and inner is not MISSING:
            if (source := _sources(before, current)[int(step)]) is None:
                return None
            step = str(source)
        steps.append(step)
        before, current = children(before).get(step, MISSING), inner
    return joined(*steps)


def _sources(old: list[Any], new: list[Any], *, by_position: bool = False) -> list[int | None]:
    """For each item of `new`, which item of `old` it is: by id, by being equal, or by being most alike."""
    if by_position and len(old) == len(new) and not any(map(_id_of, old)):
        return list(range(len(new)))
    found: dict[int, int] = {}
    free = list(range(len(old)))

    def pair(index: int, candidates: list[int]) -> None:
        if candidates and index not in found:
            found[index] = index if index in candidates else candidates[0]
            free.remove(found[index])

    for index, item in enumerate(new):
        pair(index, [n for n in free if (_id_of(item) == _id_of(old[n]) if _id_of(item) else item == old[n])])
    left = [index for index, item in enumerate(new) if index not in found and not _id_of(item)]
    scores = [(SequenceMatcher(None, str(old[n]), str(new[i]), False).ratio(), i, n) for i in left for n in free]
    for score, index, n in sorted(scores, reverse=True):
        pair(index, [n] if score >= _ALIKE and n in free else [])
    # What is left was rewritten outright, if it stands where an item has gone.
    for index in left:
        follows = found.get(index - 1, -1 if index == 0 else None)
        pair(index, [n for n in free if n - 1 == follows and not _id_of(old[n])])
    return [found.get(index) for index in range(len(new))]


def _id_of(item: Any) -> str:
    own = item.get("id") if isinstance(item, dict) else None
    return own if isinstance(own, str) else ""
