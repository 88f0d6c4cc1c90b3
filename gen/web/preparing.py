"""A sheet to read and change."""

from starlette.responses import Response

from gen.desk.changing import Change, changing
from gen.document.model import Document
from gen.document.parts import get
from gen.files import stamp_of
from gen.publish import changes, output, saving
from gen.render.html import style_names
from gen.render.style import FORMATS
from gen.web.asking import Asked, StaleError, done
from gen.web.shelf import Paper
from gen.web.targets import targets_of

_BEHIND = "The sheet was changed elsewhere, so nothing was done. It is now shown as it stands."


def sheet(asked: Asked) -> Response:
    paper = asked.paper
    return asked.page("sheet", paper=paper, styles=style_names([paper.for_gm]), formats=FORMATS)


def part(asked: Asked) -> Response:
    """What can be done with one text."""
    paper, path = asked.paper, asked["part"]
    text = get(paper.document.data, path)
    if not isinstance(text, str):
        raise StaleError(_BEHIND)
    targets, sources = targets_of(paper, path, asked.shelf.library())
    return asked.page("part", paper=paper, path=path, text=text, targets=targets, sources=sources)


def reroll(asked: Asked) -> Response:
    library = asked.shelf.library()
    with changing(asked.shelf.file(asked.name), asked.shelf.style) as change:
        _must_be_current(asked, change)
        return _saved(asked, change, change.reroll([asked["part"]], library), "Rerolled.")


def edit(asked: Asked) -> Response:
    """It is merged with other changes, so long as they have left this text alone."""
    with changing(asked.shelf.file(asked.name), asked.shelf.style) as change:
        now = get(change.before.data, asked["part"])
        if not isinstance(now, str) or now.split() != asked["was"].split():
            raise StaleError("That text was changed elsewhere. Your words are still in the box, and are not saved.")
        return _saved(asked, change, change.edit(asked["part"], " ".join(asked["text"].split())), "Saved.")


def undo(asked: Asked) -> Response:
    with changing(asked.shelf.file(asked.name), asked.shelf.style) as change:
        _must_be_current(asked, change)
        if asked["again"]:
            return _saved(asked, change, change.undo(None), "Put back.")
        return _saved(asked, change, change.undo(1), "Undone. Shift+U puts it back.")


def _must_be_current(asked: Asked, change: Change) -> None:
    if asked["version"] != stamp_of(change.file):
        raise StaleError(_BEHIND)


def _saved(asked: Asked, change: Change, after: Document, notice: str) -> Response:
    """It is printed first, so that a change which will not print is not saved."""
    paper = Paper(asked.name, change.file, "", after, change.style)
    assert paper.for_gm
    saving.save(change.file, after)
    asked.shelf.remember(paper)
    asked.served.press.reprint_soon(change.file, change.style)
    warnings = output.secrecy_warnings(after) if after.edits != change.before.edits else []
    return done(" ".join([notice, *changes.words_removed(change.before, after), *warnings]))
