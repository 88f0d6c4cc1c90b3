"""HTML to PDF, with WeasyPrint kept to the template folders."""

import gc
import io
import logging
import re
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import cache
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import ParseError, fromstring

from markupsafe import Markup

from gen.errors import UserError, quoted
from gen.render import folders
from gen.render.html import Fragment, page_of, page_rule, style_names
from gen.render.style import LOW_INK, Style

_BASE = "file:///cyberprep-templates/"
_SVG = "http://www.w3.org/2000/svg"
_OUR_DRAWING = re.compile(rf'(<svg xmlns="{_SVG}" viewBox="[^"]*" role="img" aria-label="[^"]*")>(.*?)</svg>')
_PANGO_FIXES = {
    "darwin": "brew install weasyprint",
    "win32": "in MSYS2, pacman -S mingw-w64-ucrt-x86_64-pango, then set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango harfbuzz-subset",
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    anchors: dict[str, int]  # The page, from 0, that each id is on.


class PangoMissingError(UserError):
    pass


@cache
def load_weasyprint() -> Any:
    try:
        with redirect_stdout(io.StringIO()):  # It prints a banner when it fails.
            import weasyprint
    except OSError:
        from shutil import which

        system = next((name for name in _PANGO_FIXES if name == sys.platform or which(name)), "apt-get")
        raise PangoMissingError(
            "No PDF was made: it needs Pango.", fix=f"To install it: {_PANGO_FIXES[system]}"
        ) from None
    return weasyprint


class _Press:
    """Fonts and style sheets, loaded once for all the sheets that a process prints."""

    def __init__(self, paths: tuple[Path, ...]) -> None:
        weasyprint = load_weasyprint()
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.urls import URLFetcher, URLFetcherResponse

        refused: list[UserError] = []

        class Fetcher(URLFetcher):  # type: ignore[misc]
            def fetch(self, url: str, headers: Any = None) -> Any:
                if url.startswith("data:"):
                    return super().fetch(url, headers)
                try:
                    if not url.startswith(_BASE):
                        raise UserError(f"A template asks for {quoted(url)}, which is outside the template folders.")
                    path = folders.existing(unquote(url.removeprefix(_BASE)), paths)
                except UserError as error:
                    refused.append(error)  # WeasyPrint would only log it.
                    raise
                return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": folders.media_type(path.name)})

        self.weasyprint, self.paths, self.refused = weasyprint, paths, refused
        self.fonts = FontConfiguration()
        self.access = {"base_url": _BASE, "url_fetcher": Fetcher(allowed_protocols=["data"])}
        self.parsed: dict[str, Any] = {}

    def css(self, text: str) -> Any:
        if text not in self.parsed:
            self.parsed[text] = self.weasyprint.CSS(string=text, font_config=self.fonts, **self.access)
        return self.parsed[text]

    def _parsed_page(self, html: str) -> Any:
        """Our drawings are XML, which is read far faster than HTML, so they are put in afterwards."""
        drawings: list[str] = []

        def set_aside(drawing: re.Match[str]) -> str:
            drawings.append(drawing[2])
            return f'{drawing[1]} data-drawing="{len(drawings) - 1}"></svg>'

        page = self.weasyprint.HTML(string=_OUR_DRAWING.sub(set_aside, html), **self.access)
        try:
            for holder in [*page.etree_element.iterfind(".//*[@data-drawing]")]:
                holder.extend(fromstring(f'<svg xmlns="{_SVG}">{drawings[int(holder.get("data-drawing"))]}</svg>'))
        except (ParseError, LookupError, ValueError):  # A template has drawn something of its own in the same way.
            return self.weasyprint.HTML(string=html, **self.access)
        return page

    def print(self, html: str, sheets: list[str], style: Style) -> Printed:
        self.refused.clear()
        page = self._parsed_page(html)
        document = page.render(stylesheets=[*map(self.css, sheets)], font_config=self.fonts)
        document.metadata.keywords = [LOW_INK] if style.ink == "low" else []
        pdf = document.write_pdf(finisher=_ask_for_long_edge)
        if self.refused:
            self.parsed.clear()
            raise self.refused[0]
        anchors = [(name, number) for number, one in enumerate(document.pages) for name in one.anchors]
        return Printed(pdf, len(document.pages), dict(reversed(anchors)))


_press = cache(_Press)


def _ask_for_long_edge(document: Any, pdf: Any) -> None:
    """These pages are upright. Folding them onto sheets asks again."""
    from pydyf import Dictionary

    pdf.catalog["ViewerPreferences"] = Dictionary({"Duplex": Style().duplex, "PrintScaling": "/None"})


def without_any_font(characters: list[str], style: Style) -> list[str]:
    """Those for which not even this machine has one, as found by trying to print them."""
    records = BufferingHandler(len(characters) + 100)
    logger = logging.getLogger("weasyprint")
    logger.addHandler(records)
    try:
        html = Markup("<p>{}</p>").format(" ".join(characters))
        pdf_of("", [Fragment(html, (), [], Style().frame(), html)], Style(templates=style.templates))
    except PangoMissingError:
        return characters
    finally:
        logger.removeHandler(records)
    said = " ".join(record.getMessage() for record in records.buffer if "notdef" in record.getMessage())
    return [character for character in characters if f"U+{ord(character):04X}" in said]


def _spaces_moved(html: str) -> str:
    """WeasyPrint breaks a line after its first word when a run of text overflows by just a closing space."""
    return re.sub(r"[ \n]+(</p>|</td>)|[ \n]+(<(?:b|i|dfn)>)", lambda found: found[1] or f"{found[2]} ", html)


def pdf_of(title: str, fragments: Sequence[Fragment], style: Style) -> Printed:
    sheets = [folders.text_of(folders.existing(name, style.templates)) for name in style_names(fragments)]
    frame = max((fragment.frame for fragment in fragments), key=lambda frame: frame.foot)
    collecting = gc.isenabled()
    gc.disable()  # Layout makes millions of short-lived objects; collecting as it goes costs a fifth of its time.
    try:
        return _press(style.templates).print(
            _spaces_moved(page_of(title, fragments, style, "pdf")), [page_rule(frame), *sheets], style
        )
    finally:
        if collecting:
            gc.enable()
