"""Going back. `previous` is the whole document before its last change or undo; `undo_steps` reach further.

The first step turns `previous` into the state that this document was made from, and each later step goes one change
further back. None starts from the document itself, which may have been edited by hand since.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

from gen import limits
from gen.data import Data
from gen.document.model import Document, Step
from gen.errors import UserError

_NOT_STATE = ("previous", "undo_steps", "set_aside", "last_ids")


def following(earlier: Document, changed: Document) -> Document:
    kept = _snapshot(earlier)
    return replace(changed, previous=kept, undo_steps=[[], *kept["undo_steps"]][: limits.UNDO_STEPS])


def undone(document: Document, steps: int | None = None) -> Document:
    """With no `steps`, the document as it was before the last change or undo."""
    if not document.previous or (steps and not document.undo_steps):
        raise UserError("There is no change to undo.")
    if steps is None:
        state, further = _state(document.previous), document.previous.get("undo_steps", [])
    elif steps > len(document.undo_steps):
        kept = len(document.undo_steps)
        fix = f"The limit is {limits.UNDO_STEPS}." if steps > limits.UNDO_STEPS else ""
        raise UserError(f"It can go back only {kept} step{'s' if kept > 1 else ''}.", fix=fix)
    else:
        state, further = _after(_state(document.previous), document.undo_steps[:steps]), document.undo_steps[steps:]
    kept_now = _snapshot(document)
    restored = Document.from_dict(state)
    return replace(
        restored,
        previous=kept_now,
        undo_steps=_starting_from(_state(kept_now), state, further),
        set_aside=document.set_aside,
        last_ids=dict(Counter(document.last_ids) | Counter(restored.last_ids)),
        unknown=restored.unknown | document.unknown,
    )


def _state(saved: Data) -> Data:
    return {name: value for name, value in saved.items() if name not in _NOT_STATE}


def _snapshot(document: Document) -> Data:
    """The document with steps that start from itself, since a snapshot is not edited."""
    state = _state(document.as_dict())
    return state | {"previous": {}, "undo_steps": _starting_from(state, _state(document.previous), document.undo_steps)}


def _starting_from(start: Data, old_start: Data, steps: list[Step]) -> list[Step]:
    return [_difference(start, _after(old_start, steps[:1]), []), *steps[1:]] if steps else []


def _difference(old: Any, new: Any, path: list[str | int]) -> Step:
    """Each change is [path] to delete, [path, value] to set, or [path, start, end, items] for a run of a list."""
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        changes: Step = [[[*path, name]] for name in old if name not in new]
        for name, value in new.items():
            changes += _difference(old[name], value, [*path, name]) if name in old else [[[*path, name], value]]
        return changes
    if not isinstance(old, list) or not isinstance(new, list):
        return [[path, new]]
    shorter = min(len(old), len(new))
    start = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    tail = next((n for n in range(shorter - start) if old[-1 - n] != new[-1 - n]), shorter - start)
    if len(old) == len(new) and isinstance(old[start], dict):
        return [one for n in range(start, len(old) - tail) for one in _difference(old[n], new[n], [*path, n])]
    return [[path, start, len(old) - tail, new[start : len(new) - tail]]]


def _after(state: Data, steps: list[Step]) -> Data:
    try:
        for step in steps:
            for path, *change in step:
                state = _changed(state, path, change)
    except (LookupError, TypeError, ValueError, AttributeError):
        fix = "Delete 'undo_steps' from the file. Only the last change can then be undone."
        raise UserError("Its history has been edited, and no longer fits.", fix=fix) from None
    return state


def _changed(value: Any, path: list[Any], change: list[Any]) -> Any:
    """A copy that shares all that it does not change."""
    if not path:
        return change[0] if len(change) == 1 else [*value[: change[0]], *change[2], *value[change[1] :]]
    step, *rest = path
    copy = value.copy()
    if not rest and not change:
        del copy[step]
    else:
        copy[step] = _changed(value[step] if rest or change[1:] else None, rest, change)
    return copy
