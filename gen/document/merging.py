"""Carrying a change over to data that may have been edited since."""

from typing import Any

from gen.document.parts import MISSING, children


def merged(before: Any, after: Any, current: Any, *, keep_edits: bool) -> Any:
    """`current`, changed as `before` was changed to `after`. Where both changed a text, `keep_edits` decides."""
    if before == after:
        return current
    kinds = {type(value) for value in (before, after, current)}
    if kinds == {dict}:
        names = [name for name in after | current if name in after or name not in before]
        values = {
            name: merged(*(side.get(name, MISSING) for side in (before, after, current)), keep_edits=keep_edits)
            for name in names
        }
        return {name: value for name, value in values.items() if value is not MISSING}
    if kinds == {list} and len(before) == len(after) == len(children(current)):
        return [merged(*items, keep_edits=keep_edits) for items in zip(before, after, current, strict=True)]
    return current if keep_edits and kinds == {str} and current != before else after
