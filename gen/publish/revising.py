"""Rerolling, editing and undoing. Each gives a new document, and none loses a word that the game master wrote."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gen import marks
from gen.document import history, rewording, texts
from gen.document.model import Document
from gen.document.parts import get, id_of, joined, put, texts_by_holder
from gen.errors import SHAPE_ERRORS, UserError, quoted
from gen.publish import recasting, worlds
from gen.publish.generating import blaming_hand_edits, view_of
from gen.publish.naming import Parts
from gen.publish.worlds import Opened, faults_of
from gen.tables.dealing import Dealer
from gen.tables.library import Library
from gen.tables.roller import Origin, within

_SPENT_KEPT = 100
# Texts that are really drawings, ids or exact odds.
_WORKED_OUT = re.compile(
    r"(^|\.)((map|diagram)\.(?!labels\.\d+\.text$)|(odds|within|p_\w+|mean_turns|carried_by|opened_by)(\.|$))"
)


def reroll(document: Document, names: Sequence[str], library: Library, dealer: Dealer | None = None) -> Document:
    """A `dealer` knows what other sheets have had."""
    changed = document
    with blaming_hand_edits(document):
        # A name is looked up on the sheet that the user saw, before an earlier reroll can have taken it away.
        first = worlds.opened(document)
        parts = Parts(first)
        meant = [next(iter(parts.of_entities(name)), name) for name in names]
        for index, name in enumerate(meant):
            opened = worlds.opened(changed) if index else first
            changed = _closed(recasting.reroll(changed, opened, name, library, dealer), opened)
    return _following(document, changed)


def edit(document: Document, name: str, text: str) -> Document:
    with blaming_hand_edits(document):
        opened = worlds.opened(document)
        edit_number = opened.sheet.hook("edit_number")
        if edit_number and edit_number(opened.data, Parts(opened).existing(name), text):
            return _following(document, _closed(document, opened))
        path, text = Parts(opened).written(name), marks.finished(text)
        is_id = path.rpartition(".")[2] in ("id", "entity") and id_of({"id": get(opened.data, path)})
        if is_id or (is_worked_out(path) and not document.definition):
            raise UserError(f"{quoted(name)} is worked out from other parts.", fix="Reroll what it follows from.")
        named = [one for one in opened.world.entities if joined(one.part, one.name_field) == path]
        if named and not text.strip():
            raise UserError(f"{named[0]} needs a name.")
        old = get(opened.data, path)
        new = _with_secrets(opened, old, text)
        changed = replace(document, edits=document.edits | {path: text})
        put(opened.data, path, new)
        opened.sheet.edited(opened.data, path, old, new)
        opened.own[text] = path
        if named and not named[0].label:
            recasting.rename(opened, {named[0].id: (marks.finished(old), text)})
        changed = _closed(changed, opened)
    if " " not in old.strip() and not named:
        _refuse_if_broken(document, changed, name)
    return _following(document, changed)


def undo(document: Document, steps: int | None = None) -> Document:
    """The undone state is kept in turn, so undoing twice loses nothing."""
    restored = history.undone(document, steps)
    own = texts.own_texts(document.data, document.rolled_texts)
    return _with_set_aside(restored, own)


def origins_of(document: Document, name: str | None) -> list[Origin]:
    with blaming_hand_edits(document):
        addresses = dict.fromkeys(origin["part"] for origin in document.origins)
        part = Parts(worlds.opened(document)).rolled(name, addresses) if name else ""
        return [origin for origin in document.origins if not part or within(origin["part"], part)]


def is_worked_out(path: str) -> bool:
    return bool(_WORKED_OUT.search(path))


def _with_secrets(opened: Opened, old: str, text: str) -> str:
    """New words are the players' to see, unless they only reword a text that held a secret."""
    hidden_for_doubt = opened.is_own(old) and not marks.withheld(old)
    if marks.SECRET in old and rewording.related(old, text) and not hidden_for_doubt:
        return rewording.with_secrets_kept(old, text)
    everything = (one for some in texts_by_holder(opened.data).values() for one in some if marks.SECRET in one)
    secrets = {secret for one in everything if one != old or not hidden_for_doubt for secret in marks.secrets_in(one)}
    return rewording.with_quotes_hidden(text, secrets)


def _refuse_if_broken(before: Document, after: Document, name: str) -> None:
    """A single word may be a key that other parts are found by, which only printing and checking can tell."""
    from gen.render.html import fragment_of
    from gen.render.style import Style

    try:
        for view in filter(None, (view_of(after, gm=True), view_of(after, gm=False))):
            for medium in ("pdf", "md"):
                fragment_of(view, Style(), medium)
        known = faults_of(before)
        faults = [fault for fault in faults_of(after) if fault not in known]
    except (UserError, *SHAPE_ERRORS):
        faults = ["The sheet would no longer print."]
    if faults:
        raise UserError(f"{quoted(name)} cannot take that value.", fix=faults[0])


def _closed(document: Document, opened: Opened) -> Document:
    finished = texts.finish(opened.data, opened.own)
    changed = replace(document, **finished._asdict(), last_ids=opened.ids.last, spent=document.spent[-_SPENT_KEPT:])
    changed.edits = recasting.edits_still_there(changed)
    return _with_set_aside(changed, opened.own)


def _with_set_aside(document: Document, own: dict[str, str]) -> Document:
    """`own` is what the game master had written, and where. Whatever of it the document now lacks is kept."""
    if not own and not document.set_aside:
        return document
    present = {text for some in texts_by_holder(document.data).values() for text in some}
    kept = {one.get("text", ""): one for one in document.set_aside if isinstance(one, dict)}
    kept |= {text: {"part": where, "text": text} for text, where in own.items() if text not in kept}
    return replace(document, set_aside=[one for text, one in kept.items() if text not in present])


def _following(document: Document, changed: Document) -> Document:
    changed = history.following(document, changed)
    return changed if document.hand_edited else changed.sealed()
