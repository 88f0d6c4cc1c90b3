"""Carrying a change over to data that the game master may have changed too."""

from collections.abc import Callable
from difflib import SequenceMatcher
from typing import Any

from gen.document.parts import MISSING, id_of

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


def _sources(old: list[Any], new: list[Any], *, by_position: bool = False) -> list[int | None]:
    """For each item of `new`, which item of `old` it is: by id, by being equal, or by being most alike."""
    if by_position and len(old) == len(new) and not any(map(id_of, old)):
        return list(range(len(new)))
    found: dict[int, int] = {}
    free = list(range(len(old)))

    def pair(index: int, candidates: list[int]) -> None:
        if candidates and index not in found:
            found[index] = index if index in candidates else candidates[0]
            free.remove(found[index])

    for index, item in enumerate(new):
        pair(index, [n for n in free if (id_of(item) == id_of(old[n]) if id_of(item) else item == old[n])])
    left = [index for index, item in enumerate(new) if index not in found and not id_of(item)]
    scores = [(SequenceMatcher(None, str(old[n]), str(new[i]), False).ratio(), i, n) for i in left for n in free]
    for score, index, n in sorted(scores, reverse=True):
        pair(index, [n] if score >= _ALIKE and n in free else [])
    # What is left was rewritten outright, if it stands where an item has gone.
    for index in left:
        follows = found.get(index - 1, -1 if index == 0 else None)
        pair(index, [n for n in free if n - 1 == follows and not id_of(old[n])])
    return [found.get(index) for index in range(len(new))]
