"""Changing a saved sheet: one part is drawn again, and whatever mentions it follows."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from gen import marks
from gen.data import Data
from gen.document import texts
from gen.document.identities import Ids
from gen.document.mentions import renamed
from gen.document.merging import merged
from gen.document.model import Document, fingerprint
from gen.document.parts import get, id_of, with_texts
from gen.errors import UserError, quoted
from gen.games.sheet import Reroll
from gen.publish import worlds
from gen.publish.generating import blaming_hand_edits, code_for
from gen.publish.naming import Parts
from gen.publish.worlds import Opened
from gen.tables.dealing import Dealer
from gen.tables.library import Library
from gen.tables.roller import Journal, Memory, Origin, Roller
from gen.worlds.model import Entity

_TRIES = 30


def reroll(document: Document, opened: Opened, name: str, library: Library, dealer: Dealer | None) -> Document:
    """The change goes into the opened data. Returns the document's new bookkeeping."""
    parts, addresses = Parts(opened), dict.fromkeys(origin["part"] for origin in document.origins)
    options = {} if document.definition else opened.sheet.checked_options(document.options)
    for path in parts.candidates(name, addresses):
        for attempt in range(1, _TRIES + 1):
            count = document.rerolls.get(path, 0) + attempt
            seed = f"{document.seed}\0{path}\0{count}"
            journal = Journal(library, seed, Memory(held=document.origins, spent=document.spent, dealer=dealer))
            asked = Reroll(path, Roller(journal), Ids(opened.ids.last), options, opened.own, {})
            if (outcome := opened.sheet.reroll(opened.data, asked)) is None:
                break
            before, after = outcome
            if _differs(before, after):
                opened.data, opened.ids = merged(before, after, opened.data, opened.is_own), asked.ids
                _follow_up(opened, asked.successors)
                return _bookkeeping(document, journal, {path: count})
        else:
            fix = "An option fixes it, or its table has one row."
            raise UserError(f"{quoted(name)} can come out no other way.", fix=fix)
    raise parts.refusal(name, parts.printed, addresses)


class Prospect(NamedTuple):
    """What rerolling a part would do."""

    before: Data
    after: Data
    replaced: list[Origin]


def prospect(document: Document, opened: Opened, name: str, library: Library) -> Prospect | None:
    """None if it has no roll. Nothing is changed."""
    options = {} if document.definition else opened.sheet.checked_options(document.options)
    for path in Parts(opened).candidates(name, dict.fromkeys(origin["part"] for origin in document.origins)):
        journal = Journal(library, path, Memory(held=document.origins, spent=document.spent))
        asked = Reroll(path, Roller(journal), Ids(opened.ids.last), options, opened.own, {})
        if outcome := opened.sheet.reroll(opened.data, asked):
            kept = {id(origin) for origin in journal.standing()}
            return Prospect(*outcome, [origin for origin in document.origins if id(origin) not in kept])
    return None


def remembering(
    document: Document, seed: str, options: Data, library: Library, dealer: Dealer, past: object
) -> Document:
    """A new job from this one, with a campaign's past in it and no history of its own."""
    opened = worlds.opened(document)
    journal = Journal(library, f"{seed}\0past", Memory(held=document.origins, dealer=dealer))
    asked = Reroll("past", Roller(journal), opened.ids, options | {"past": past}, opened.own, {})
    with blaming_hand_edits(document):
        before, after = opened.sheet.reroll(opened.data, asked) or ({}, {})
        opened.data = merged(before, after, opened.data, opened.is_own)
        _follow_up(opened, asked.successors)
    finished, books = texts.finish(opened.data, opened.own), _bookkeeping(document, journal, {})
    return Document(
        sheet=document.sheet,
        seed=seed,
        options=options,
        code=code_for(document.sheet, seed, finished.data["title"]),
        credits=books.credits,
        generated=fingerprint(finished.data),
        last_ids=opened.ids.last,
        origins=books.origins,
        **finished._asdict(),
    ).sealed()


def rename(opened: Opened, changes: dict[str, tuple[str, str]]) -> None:
    """`changes` has each entity's old and new name."""

    def change(text: str) -> str:
        for entity in changes.keys() & {entity for entity, _ in marks.mentions_in(text)}:
            text = renamed(text, entity, *changes[entity])
        return text

    _reword(opened, change)


def _differs(before: object, after: object) -> bool:
    """New ids on the same words are no change."""
    if before == after:
        return False
    if isinstance(before, dict) and isinstance(after, dict):
        return any(
            _differs(before.get(name), after.get(name))
            for name in before | after
            if not (name in ("id", "entity") and id_of({name: after.get(name)}))
        )
    if isinstance(before, list | tuple) and isinstance(after, list | tuple):
        return len(before) != len(after) or any(map(_differs, before, after))
    return not (isinstance(before, str) and isinstance(after, str) and marks.finished(before) == marks.finished(after))


def _follow_up(opened: Opened, successors: dict[str, str]) -> None:
    was = opened.world.by_id()
    opened.ids.give(opened.data, opened.sheet.homes)
    opened.world = opened.sheet.world(opened.data)
    now: list[Entity] = opened.world.entities
    names = {one.id: (was[one.id].name, one.name) for one in now if one.id in was and not one.label}
    if changes := {entity: pair for entity, pair in names.items() if pair[0] != pair[1]}:
        rename(opened, changes)

    def handed_on(text: str) -> str:
        """The game master's words about somebody who has gone are left for the check to point out."""

        def successor(entity: str, words: str) -> str | None:
            heir = successors.get(entity)
            return heir if heir and (not opened.is_own(text) or marks.finished(heir) == words) else None

        return marks.with_mentions(text, successor)

    if successors:
        _reword(opened, handed_on)


def _reword(opened: Opened, change: Callable[[str], str]) -> None:
    reworded: dict[str, str] = {}

    def changed(_: str, text: str) -> str:
        new = change(text) if marks.has_marks(text) else text
        if new != text and opened.is_own(text):
            reworded[marks.finished(text)] = marks.finished(new)
        return new

    opened.data = with_texts(opened.data, changed)
    opened.own = {reworded.get(text, text): where for text, where in opened.own.items()}


def _bookkeeping(document: Document, journal: Journal, counts: dict[str, int]) -> Document:
    standing = journal.standing()
    kept = {id(origin) for origin in standing}
    gone = [index for index, origin in enumerate(document.origins) if id(origin) not in kept]
    first = gone[0] if gone else len(standing)
    return replace(
        document,
        rerolls=document.rerolls | counts,
        origins=[*standing[:first], *journal.origins.values(), *standing[first:]],
        spent=[*document.spent, *(document.origins[index] for index in gone if "row" in document.origins[index])],
        credits=list(dict.fromkeys([*document.credits, *journal.credits])),
    )


def edits_still_there(document: Document) -> dict[str, str]:
    return {path: text for path, text in document.edits.items() if get(document.data, path) == text}
