"""Rerolling and editing a saved document.

The generator is run twice with the document's own rows remembered, without the change and with it. Only
what differs between the two runs is carried over, so everything else stays, hand edits included.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from gen.document.merging import merged
from gen.document.model import Data, Document
from gen.document.parts import MISSING, get, put
from gen.errors import UserError, quoted
from gen.publish.generating import blaming_hand_edits, run, sheet_of
from gen.publish.naming import Parts
from gen.tables.library import Library
from gen.tables.roller import Journal, Memory, Origin, within

_TRIES = 60
_TRIES_FOR_LESS_UPSET = 8
_SPENT_KEPT = 100


class _Run(NamedTuple):
    data: Data
    public: Data
    journal: Journal


def reroll(document: Document, names: Sequence[str], library: Library) -> Document:
    changed = document
    with blaming_hand_edits(document):
        addresses = _replay(document, library, _memory(document)).journal.paths
        for name, address in [(name, Parts(document).rolled(name, addresses)) for name in names]:
            changed = _reroll_one(changed, name, address, library)
    return _following(document, changed)


def edit(document: Document, name: str, text: str, library: Library) -> Document:
    with blaming_hand_edits(document):
        path = Parts(document).written(name)
        memory = _memory(document)
        edited = replace(memory, edits=document.edits | {path: text})
        try:
            changed = _carried_over(document, _replay(document, library, memory), _replay(document, library, edited))
        except UserError:
            # Without its tables nothing that quotes the text can be mended, but the text itself can be.
            changed = replace(document, data=deepcopy(document.data), edits=edited.edits)
            changed.public = {other: shown for other, shown in document.public.items() if other != path}
            put(changed.data, path, text)
    return _following(document, changed)


def undo(document: Document) -> Document:
    """The undone state is kept in turn, so undoing twice loses nothing."""
    if not document.previous:
        raise UserError("There is no change to undo.")
    return replace(Document.from_dict(document.previous), previous=document.as_dict() | {"previous": {}})


def origins_of(document: Document, name: str | None) -> list[Origin]:
    with blaming_hand_edits(document):
        part = (
            Parts(document).rolled(name, dict.fromkeys(origin["part"] for origin in document.origins)) if name else ""
        )
        return [origin for origin in document.origins if not part or within(origin["part"], part)]


def _memory(document: Document) -> Memory:
    return Memory(document.origins, document.rerolls, document.edits, document.spent)


def _replay(document: Document, library: Library, memory: Memory) -> _Run:
    sheet = sheet_of(document)
    options = document.options if document.definition else sheet.checked_options(document.options)
    return _Run(*run(sheet, document.seed, options, library, memory))


def _reroll_one(document: Document, name: str, address: str, library: Library) -> Document:
    memory = _memory(document)
    before = _replay(document, library, memory)
    edits = {path: text for path, text in document.edits.items() if not within(path, address)}
    unedited = before if edits == document.edits else _replay(document, library, replace(memory, edits=edits))
    outside = {key for key, origin in before.journal.origins.items() if not within(origin["part"], address)}
    drawn_here = get(unedited.data, address) not in (MISSING, None)
    found: list[tuple[int, int, _Run]] = []
    for attempt in range(1, _TRIES + 1):
        rerolls = document.rerolls | {address: document.rerolls.get(address, 0) + attempt}
        after = _replay(document, library, replace(memory, rerolls=rerolls, edits=edits))
        if after.data != unedited.data and not (drawn_here and get(after.data, address) == get(unedited.data, address)):
            upset = sum(after.journal.origins.get(key) != before.journal.origins[key] for key in outside)
            found.append((upset, attempt, after))
        if found and (min(found)[0] == 0 or attempt >= _TRIES_FOR_LESS_UPSET):
            break
    if not found:
        raise UserError(
            f"{quoted(name)} can come out no other way.", fix="An option fixes it, or its table has one row."
        )
    after = min(found)[2]
    changed = _carried_over(document, before, after)
    if get(after.data, address) is not MISSING and get(changed.data, address) is not MISSING:
        put(changed.data, address, get(after.data, address))
    gone = [origin for origin in document.origins if "row" in origin and origin["key"] not in after.journal.origins]
    return replace(changed, spent=[*document.spent, *gone][-_SPENT_KEPT:])


def _carried_over(document: Document, before: _Run, after: _Run) -> Document:
    data = deepcopy(merged(before.data, after.data, document.data, keep_edits=document.hand_edited))
    edits = {path: text for path, text in after.journal.memory.edits.items() if isinstance(get(data, path), str)}
    for path, text in edits.items():
        put(data, path, text)
    public = merged(before.public, after.public, document.public, keep_edits=False)
    changed = replace(
        document,
        data=data,
        edits=edits,
        public={path: text for path, text in public.items() if path not in edits},
        rerolls=after.journal.memory.rerolls,
        origins=list(after.journal.origins.values()),
        credits=list(dict.fromkeys([*document.credits, *after.journal.credits])),
    )
    return changed if document.hand_edited else changed.sealed()


def _following(document: Document, changed: Document) -> Document:
    changed = replace(changed, previous=document.as_dict() | {"previous": {}})
    return changed if document.hand_edited else changed.sealed()
