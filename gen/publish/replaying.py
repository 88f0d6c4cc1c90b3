"""Changing a sheet that stores no world.

Its generator is run twice with the document's own rows remembered, without the change and with it. Only what differs
between the two runs is carried over, so everything else stays, hand edits included.
"""

from dataclasses import replace

from gen import marks
from gen.document.merging import merged, overruled, path_before
from gen.document.model import Data, Document
from gen.document.parts import MISSING, get, put, texts_by_holder, with_texts
from gen.errors import UserError, quoted
from gen.publish.generating import Run, run, seed_for
from gen.publish.naming import Parts
from gen.publish.worlds import Opened
from gen.tables.library import Library
from gen.tables.roller import Memory, within

_TRIES = 60
_TRIES_FOR_LESS_UPSET = 8


def no_other_way(name: str) -> UserError:
    return UserError(f"{quoted(name)} can come out no other way.", fix="An option fixes it, or its table has one row.")


class Replay:
    """Its changes go into the opened data. Each returns the document's new bookkeeping."""

    def __init__(self, document: Document, opened: Opened, library: Library) -> None:
        self.document, self.opened, self.library = document, opened, library
        marked = _by_words(opened.data)
        edits = {path: marked.get(text, text) for path, text in document.edits.items()}
        self.before = self._run(Memory(document.origins, document.rerolls, edits, document.spent))
        # For an older file, the marks and whose each text is were guesses, which the generator can now put right.
        exact = _by_words(self.before.data)
        opened.data = with_texts(opened.data, lambda _, text: exact.get(marks.finished(text), text))
        opened.own = {
            text: where for text, where in opened.own.items() if text not in exact or text in document.edits.values()
        }
        self.memory = replace(self.before.journal.memory, edits=self._edits_as_they_stand(edits, marked))

    def reroll(self, name: str) -> Document:
        part = Parts(self.opened).rolled(name, self.before.journal.paths)
        address = path_before(self.before.data, self.opened.data, part)
        if address is None:
            raise UserError(f"{quoted(name)} was added by hand, and has no roll of its own.")
        after = self._least_upsetting(name, address)
        sides = [get(data, path) for data, path in ((self.before.data, address), (after.data, address))]
        current = get(self.opened.data, part)
        self._carry_over(after)
        if MISSING not in (sides[1], get(self.opened.data, part)):
            put(self.opened.data, part, overruled(sides[0], sides[1], current))
        gone = [one for one in self.document.origins if "row" in one and one["key"] not in after.journal.origins]
        return replace(self._bookkeeping(after), spent=[*self.document.spent, *gone])

    def edit(self, path: str, text: str) -> Document:
        """Mends what quotes that text. The text itself is for the caller to put in."""
        address = path_before(self.before.data, self.opened.data, path)
        if address is None:
            return self.document
        after = self._run(replace(self.memory, edits=self.memory.edits | {address: text}))
        self._carry_over(after)
        return self._bookkeeping(after)

    def _edits_as_they_stand(self, edits: dict[str, str], present: dict[str, str]) -> dict[str, str]:
        """An edit that has since been reworded by hand gives way to the new words."""
        standing = {}
        for path, text in edits.items():
            now = get(self.opened.data, path)
            if marks.finished(text) in present:
                standing[path] = text
            elif isinstance(now, str) and path_before(self.before.data, self.opened.data, path) == path:
                standing[path] = now
        return standing

    def _run(self, memory: Memory) -> Run:
        document, sheet = self.document, self.opened.sheet
        options = document.options if document.definition else sheet.checked_options(document.options)
        return run(sheet, seed_for(document.seed, document.pick_attempt), options, self.library, memory)

    def _least_upsetting(self, name: str, address: str) -> Run:
        """Of the first few rolls that give something new, the one that changes the fewest draws elsewhere."""
        before, counts = self.before.journal, self.document.rerolls
        edits = {path: text for path, text in self.memory.edits.items() if not within(path, address)}
        memory = replace(self.memory, edits=edits)
        unedited = self.before if edits == before.memory.edits else self._run(memory)
        outside = {key for key, origin in before.origins.items() if not within(origin["part"], address)}
        was = get(unedited.data, address)
        found: list[tuple[bool, int, int, Run]] = []
        for attempt in range(1, _TRIES + 1):
            after = self._run(replace(memory, rerolls=counts | {address: counts.get(address, 0) + attempt}))
            now = get(after.data, address)
            if after.data != unedited.data and (was in (MISSING, None) or now != was):
                # Somebody new should stand where the other did, since their terminal goes with them.
                moved = get(now, "name") is not MISSING and get(now, "room") != get(was, "room")
                upset = sum(after.journal.origins.get(key) != before.origins[key] for key in outside)
                found.append((moved, upset, attempt, after))
            if found and not min(found)[0] and (min(found)[1] == 0 or attempt >= _TRIES_FOR_LESS_UPSET):
                break
        if not found:
            raise no_other_way(name)
        return min(found)[-1]

    def _carry_over(self, after: Run) -> None:
        data = merged(self.before.data, after.data, self.opened.data, self.opened.is_own)
        self.opened.data = with_texts(data, lambda _, text: text)

    def _bookkeeping(self, after: Run) -> Document:
        journal = after.journal
        edits = {path: text for path, text in journal.memory.edits.items() if isinstance(get(after.data, path), str)}
        return replace(
            self.document,
            edits={path: marks.finished(text) for path, text in edits.items()},
            rerolls=journal.memory.rerolls,
            origins=list(journal.origins.values()),
            credits=list(dict.fromkeys([*self.document.credits, *journal.credits])),
        )


def _by_words(marked: Data) -> dict[str, str]:
    return {marks.finished(text): text for some in texts_by_holder(marked).values() for text in some}
