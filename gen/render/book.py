"""Many sheets as one PDF: printed a few at a time, then bound with a cover, contents and page numbers."""

import gc
import io
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from tempfile import TemporaryFile
from typing import NamedTuple, TypedDict

from markupsafe import Markup
from pypdf import PdfReader, PdfWriter

from gen.document.view import View
from gen.render.html import Fragment, fragment_of
from gen.render.imposition import form_of, lay_over, write_finished
from gen.render.pdf import Printed, pdf_of
from gen.render.style import Style
from gen.text import plain

_DIGIT = 5.4  # Points across, in the type of page-numbers.css.
_START = Markup('<div id="cyberprep-{}" style="break-before:{}">{}</div>')


class ContentsEntry(TypedDict):
    title: str
    sheet: str
    code: str
    page: int  # Its first, from 0.


class Section(NamedTuple):
    """Some sheets, printed. Everything but the PDF is plain data."""

    pdf: bytes
    pages: int
    entries: list[ContentsEntry]
    has_leaves: bool = False  # Its pages depend on which side they are on, so it shares no leaf with another.


class Page(NamedTuple):
    view: View
    fragment: Fragment


def page_for(view: View, style: Style) -> Page:
    return Page(view, fragment_of(view, style, "pdf", rules="left out"))


def sections_of(pages: Sequence[Page], style: Style) -> list[Section]:
    """Sheets are printed together for as long as they have the same margins and style sheets."""
    sections = []
    for _, run in groupby(pages, key=lambda page: (page.fragment.frame, page.fragment.styles)):
        own_views, own_fragments = zip(*run, strict=True)
        has_leaves = any(map(_has_leaves, own_fragments))
        printed = _printed(own_fragments, "right" if has_leaves else "page", style)
        entries: list[ContentsEntry] = [
            {
                "title": plain(view.title),
                "sheet": view.sheet,
                "code": view.code,
                "page": printed.anchors[f"cyberprep-{n}"],
            }
            for n, view in enumerate(own_views)
        ]
        sections.append(Section(printed.pdf, printed.pages, entries, has_leaves))
    return sections


def _has_leaves(fragment: Fragment) -> bool:
    """It has pages that face each other, or cards with nothing on their backs."""
    return fragment.body.count("new-page") > 1 or 'class="cards"' in fragment.body


def _printed(fragments: Iterable[Fragment], side: str, style: Style) -> Printed:
    return pdf_of(
        "",
        [fragment._replace(html=_START.format(n, side, fragment.html)) for n, fragment in enumerate(fragments)],
        style,
    )


def _starts(front: int, sections: Sequence[Section]) -> list[int]:
    """The page, from 0, that each begins on after so many of `front` matter; and then how many there are in all."""
    starts, follows_leaves = [front], False
    for section in sections:
        starts[-1] += starts[-1] % 2 if section.has_leaves or follows_leaves else 0
        starts.append(starts[-1] + section.pages)
        follows_leaves = section.has_leaves
    return starts


def bound(
    cover: View, samples: Sequence[View], pictured: Sequence[View], sections: list[Section], style: Style
) -> bytes:
    """`samples` are a sheet of each kind, for their rules. The cover has a map from those `pictured`.

    `sections` is emptied as it is bound, so that a long book is not held twice.
    """
    front = _front_matter(cover, samples, pictured, sections, style)
    starts = _starts(front.pages, sections)[:-1]
    gc.collect()  # Binding can then reuse the memory that those layouts took.
    writer = PdfWriter()
    for start in (0, *starts):
        pdf = sections.pop(0).pdf if start else front.pdf
        if len(writer.pages) < start:
            writer.add_blank_page()
        # Left open, each would keep a second copy of its pages.
        with io.BytesIO(pdf) as file, PdfReader(file) as reader:
            writer.append(reader, excluded_fields=["/Annots"])
        writer.reset_translation(reader)
        gc.collect(0)
    _number_pages(writer, style)
    with TemporaryFile() as written:  # So that the pages and their bytes are never in memory together.
        write_finished(writer, plain(cover.title), replace(style, layout="page"), written)
        del writer
        gc.collect()
        written.seek(0)
        return written.read()


def _number_pages(writer: PdfWriter, style: Style) -> None:
    """Each digit is printed once, where a number ends, and is then drawn as often as it is needed."""
    printed = pdf_of(
        "", [fragment_of(View("page-numbers", True, "", {"count": 10}), style, "pdf", footed=False)], style
    )
    digits = {
        str(number % 10): form_of(writer, page)
        for number, page in enumerate(PdfReader(io.BytesIO(printed.pdf)).pages, 1)
    }
    for number, page in enumerate(writer.pages[1:], 2):
        lay_over(
            page,
            [(digit, digits[digit], _DIGIT * place) for place, digit in enumerate(str(number), 1 - len(str(number)))],
        )


def _front_matter(
    cover: View, samples: Sequence[View], pictured: Sequence[View], sections: Sequence[Section], style: Style
) -> Printed:
    alone = [Page(view, fragment_of(view, style, "pdf", rules="alone")) for view in samples]
    rules = {page.fragment.body: page.view.sheet for page in reversed(alone) if page.fragment.body.strip()}
    maps = [drawing for view in pictured for drawing in fragment_of(view, style, "pdf").maps]
    data = {
        "picture": Markup(maps[0] if maps else ""),
        "rules": [{"sheet": sheet, "html": html} for html, sheet in reversed(rules.items())],
        "all_credits": list(dict.fromkeys(line for view in samples for line in view.credits)),
    }
    styles = tuple(name for page in alone for name in page.fragment.styles)
    # The contents hold page numbers that depend on how long the contents are.
    length = 2 if sum(len(section.entries) for section in sections) <= 30 else 3
    for _ in range(3):
        placed = zip(sections, _starts(length, sections), strict=False)
        entries = [one | {"page": one["page"] + start} for section, start in placed for one in section.entries]
        fragment = fragment_of(replace(cover, data=cover.data | data | {"entries": entries, "offset": 1}), style, "pdf")
        front = pdf_of(cover.title, [fragment._replace(styles=styles + fragment.styles)], style)
        if front.pages == length:
            break
        length = front.pages
    return front
