"""A document opened as a world: its texts with their marks, its entities, and what is wrong with them."""

from dataclasses import dataclass

from gen import marks
from gen.data import Data
from gen.document import texts
from gen.document.identities import Ids
from gen.document.mentions import short_forms, stands_for, with_names_found
from gen.document.model import Document
from gen.document.parts import get, put, texts_by_holder
from gen.games.sheet import Sheet
from gen.publish.generating import blaming_hand_edits, sheet_of
from gen.worlds import continuity
from gen.worlds.model import Entity, World


@dataclass
class Opened:
    sheet: Sheet
    data: Data  # A copy, with its marks.
    own: dict[str, str]  # The game master's own texts, finished, each with where it stands.
    ids: Ids
    world: World

    def is_own(self, text: str) -> bool:
        return marks.finished(text) in self.own


def opened(document: Document) -> Opened:
    with blaming_hand_edits(document):
        sheet, ids = sheet_of(document), Ids(document.last_ids)
        data = texts.with_marks(document.data, document.marks, document.rolled_texts)
        own = texts.own_texts(document.data, document.rolled_texts)
        ids.give(data, sheet.homes)
        found = Opened(sheet, data, own, ids, sheet.world(data))
        if own:
            _find_names_in_own_texts(found)
        return found


def with_mentions(found: Opened) -> World:
    _add_mentions(found.world, found.data)
    return found.world


def faults_of(document: Document) -> list[str]:
    found = opened(document)
    return _faults(found.world, found.data)


def faults_in(sheet: Sheet, marked: Data) -> list[str]:
    return _faults(sheet.world(marked), marked)


def _faults(world: World, marked: Data) -> list[str]:
    known, stale = world.by_id(), []
    for holder, said in _add_mentions(world, marked).items():
        for entity, words in said:
            speaker = known.get(holder, "The sheet")
            if entity not in known:
                stale.append(f"{speaker} mentions {words}, which is no longer on this sheet.")
            elif not stands_for(words, known[entity].label or known[entity].name):
                fix = f"'edit FILE {entity}.name NAME' renames it everywhere."
                stale.append(f"{known[entity]} is still called {words} in other texts. {fix}")
    return list(dict.fromkeys([*stale, *continuity.faults(world)]))


def _add_mentions(world: World, marked: Data) -> dict[str, list[tuple[str, str]]]:
    """Returns the ids and words that each holder's texts use, whether or not they resolve."""
    known = world.by_id()
    said: dict[str, list[tuple[str, str]]] = {}
    for where, some in texts_by_holder(marked).items():
        if found := [mention for text in some for mention in marks.mentions_in(text)]:
            said.setdefault(where.partition(".")[0], []).extend(found)
    for entity in world.entities:
        named = [other for other, _ in said.get(entity.id, ())]
        gone = set(named) - known.keys()
        entity.mentions = [one for one in dict.fromkeys([*named, *entity.mentions]) if one not in (entity.id, *gone)]
    return said


def _find_names_in_own_texts(found: Opened) -> None:
    """So that a rename reaches what the game master has written, too. The innermost scope has first claim."""
    scopes: dict[str, list[Entity]] = {}
    for entity in found.world.entities:
        scopes.setdefault(entity.scope, []).append(entity)
    holders = {where.partition(".")[0] for where in found.own.values()}
    for scope, entities in sorted(scopes.items(), reverse=True):
        if scope and holders.isdisjoint(entity.id for entity in entities):
            continue
        names = short_forms({one.name: one.id for one in entities if one.proper})
        names |= {one.label: one.id for one in entities if one.label}
        pointed = with_names_found(get(found.data, scope), names, found.is_own)
        if scope:
            put(found.data, scope, pointed)
        else:
            found.data = pointed
