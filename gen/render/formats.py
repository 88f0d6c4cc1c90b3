"""One view in one format. Each format's libraries are loaded only when it is asked for."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from gen.document.model import FORMAT
from gen.document.view import View
from gen.render.style import PANELS, Style

if TYPE_CHECKING:
    from gen.render.pdf import Printed

_THUMBNAIL = 560  # Pixels across.


class Rendered(NamedTuple):
    suffix: str  # What follows the name of the file.
    content: bytes


def rendered(view: View, form: str, style: Style) -> list[Rendered]:
    """The first is the main one. Exports, and the game master's JSON, are made from the document."""
    if form == "json":
        shown = {"format": FORMAT, "for": "players", "sheet": view.sheet, "code": view.code}
        text = json.dumps(shown | {"data": view.data, "credits": view.credits}, ensure_ascii=False, indent=1)
        return [Rendered(".json", f"{text}\n".encode())]
    if form == "md":
        from gen.render.markdown import markdown_of

        return [Rendered(".md", markdown_of(view, Style(templates=style.templates)).encode())]
    if form == "png":
        return _numbered(".png", _pngs(view, style))
    if form == "html":
        from gen.render.html import fragment_of, page_of

        style = Style(style.paper, "page", style.ink, style.templates)
        return [Rendered(".html", page_of(view.title, [fragment_of(view, style, "html")], style, "html").encode())]
    pdf = _pdf(view, style)
    if style.layout == "trifold" and pdf.pages > PANELS:
        return rendered(view, form, replace(style, layout="page"))
    return list(folded(pdf.pdf, style))


def folded(pdf: bytes, style: Style) -> Iterator[Rendered]:
    if style.layout == "page":
        yield Rendered(".pdf", pdf)
        return
    from gen.render.html import fragment_of
    from gen.render.imposition import imposed
    from gen.render.pdf import pdf_of

    notes = pdf_of("", [fragment_of(View("notes-page", True, "", {}), style, "pdf", footed=False)], style).pdf
    yield Rendered(f".{style.layout}.pdf", imposed(pdf, notes, style))
    on_screen = imposed(pdf, notes, style, printed=False) if style.layout == "trifold" else pdf
    yield Rendered(f".{style.layout}-screen.pdf", on_screen)


def _pdf(view: View, style: Style) -> "Printed":
    from gen.render.html import fragment_of
    from gen.render.pdf import pdf_of

    return pdf_of(view.title, [fragment_of(view, style, "pdf")], style)


def _pngs(view: View, style: Style) -> list[bytes]:
    from gen.render.html import fragment_of
    from gen.render.png import png_of_drawing, png_of_first_page

    maps = fragment_of(view, style, "pdf").maps
    return [png_of_drawing(drawing) for drawing in maps] or [png_of_first_page(_pdf(view, style).pdf)]


def thumbnail_of(view: View, style: Style) -> bytes:
    """Its first map, or else its first page."""
    from gen.render.html import fragment_of
    from gen.render.png import png_of_drawing, png_of_first_page

    maps = fragment_of(view, style, "pdf").maps
    return png_of_drawing(maps[0], _THUMBNAIL) if maps else png_of_first_page(_pdf(view, style).pdf, _THUMBNAIL)


def _numbered(suffix: str, contents: list[bytes]) -> list[Rendered]:
    return [Rendered(f".{number}{suffix}" if number > 1 else suffix, one) for number, one in enumerate(contents, 1)]
