"""cyberprep as a library. The names here are public; every other module is private.

>>> import gen
>>> floor = gen.generate("floor", "7", {"theme": "lab"})
>>> html = gen.render_document(gen.reroll(floor, "B2"), "html")

Each function imports what it needs, which keeps the command line quick to start.
"""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gen.errors import UserError
from gen.version import __version__

if TYPE_CHECKING:
    from gen.document.model import Document
    from gen.tables.library import Library

__all__ = ["UserError", "__version__", "edit", "generate", "load", "load_tables", "render_document", "reroll", "world"]

Where = str | PathLike[str]


def load_tables(*paths: Where) -> "Library":
    """The built-in tables, with these files and folders laid over them in order."""
    from gen.tables.library import Library

    return Library(map(Path, paths))


def generate(
    sheet: str,
    seed: str,
    options: Mapping[str, str | int | None] | None = None,
    *,
    tables: "Library | None" = None,
    templates: Iterable[Where] = (),
    picks: Iterable[str] = (),
) -> "Document":
    """Options are named as on the command line, with underscores for hyphens. Each pick is "TABLE=WORDS"."""
    from gen.games.catalogue import find_sheet
    from gen.publish import generating

    found = find_sheet(sheet, [*map(Path, templates)])
    return generating.generate(found, str(seed), dict(options or {}), tables or load_tables(), [*picks])


def load(path: Where) -> "Document":
    """A saved document. `Document.to_json()` gives the text to save."""
    from gen.document import model

    return model.load(Path(path))


def reroll(document: "Document", *parts: str, tables: "Library | None" = None) -> "Document":
    """A new document, in which these parts have been rolled again."""
    from gen.publish import revising

    return revising.reroll(document, parts, tables or load_tables())


def edit(document: "Document", part: str, text: str, *, tables: "Library | None" = None) -> "Document":
    """A new document, with these words in that part. It needs no `tables`."""
    from gen.publish import revising

    return revising.edit(document, part, text)


def world(document: "Document") -> dict[str, Any]:
    """Its entities, the ways between its places, its starts and its goal, as `show --format json` gives them."""
    from gen.publish import showing

    return showing.listing(document)


def render_document(
    document: "Document",
    form: str = "pdf",
    *,
    players: bool = False,
    paper: str = "a4",
    layout: str = "page",
    ink: str = "normal",
    templates: Iterable[Where] = (),
) -> bytes:
    """One reader's copy in one format: pdf, html, json, md, png, uvtt, foundry, or obsidian for its main note."""
    from gen.publish.output import Order, files_of
    from gen.render.style import FORMATS, INKS, LAYOUTS, PAPERS, Style

    for given, known in ((form, FORMATS), (paper, PAPERS), (layout, LAYOUTS), (ink, INKS)):
        if given not in known:
            raise UserError(f"'{given}' is not one of {', '.join(known)}.")
    order = Order((form,), "players" if players else "gm", Style(paper, layout, ink, tuple(map(Path, templates))))
    return next(files_of(document, form, order, ""))[1]
