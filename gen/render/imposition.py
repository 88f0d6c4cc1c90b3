"""Placing finished pages on sheets of paper: folded booklets, pamphlets, and page numbers."""

import io
from collections.abc import Sequence
from itertools import accumulate
from typing import IO, cast

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, PdfObject, StreamObject, TextStringObject

from gen.render.style import LOW_INK, PAPERS, Style

_TUCKED_IN = (3, 4)  # Back to back.


def booklet_order(pages: int) -> list[list[int]]:
    """The pages on each side of each sheet, counted from 0. Some may be past the end."""
    last = -(-pages // 4) * 4 - 1
    return [[side, last - side] if side % 2 else [last - side, side] for side in range((last + 1) // 2)]


def trifold_order(*, printed: bool) -> list[list[int]]:
    """Printed, the cover is on the right of the outside, with the back and the flap to its left."""
    return [[4, 5, 0], [1, 2, 3]] if printed else [[0, 1, 2], [3, 4, 5]]


def imposed(pdf: bytes, filler: bytes, style: Style, *, printed: bool = True) -> bytes:
    """The one page of `filler` takes any place that is left over."""
    reader, writer, spare = PdfReader(io.BytesIO(pdf)), PdfWriter(), PdfReader(io.BytesIO(filler)).pages[0]
    pages = dict(enumerate(reader.pages))
    sides = booklet_order(len(pages)) if style.layout == "booklet" else trifold_order(printed=printed)
    width, height = pages[0].mediabox.width, pages[0].mediabox.height
    across = PAPERS[style.paper][1]
    for side in sides:
        sheet = writer.add_blank_page(across, height)
        lefts = _lefts(side, float(width), across, printed) if style.layout == "trifold" else [0, float(width)]
        forms = [form_of(writer, pages.get(page, spare)) for page in side]
        lay_over(sheet, [(str(index), forms[index], left) for index, left in enumerate(lefts)])
    side_of = {page: index for index, side in enumerate(sides) for page in side}
    for mark in reader.outline:
        if not isinstance(mark, list):
            writer.add_outline_item(
                title=str(mark.title), page_number=side_of[reader.get_destination_page_number(mark) or 0]
            )
    write_finished(writer, reader.metadata.title or "" if reader.metadata else "", style, file := io.BytesIO())
    return file.getvalue()


def _lefts(side: list[int], width: float, across: float, printed: bool) -> list[float]:
    """The panel that tucks in is as wide as a page. The others are wider, and have their pages in the middle."""
    panels = [width if page in _TUCKED_IN else (across - width) / 2 for page in side] if printed else [across / 3] * 3
    return [edge - (panel + width) / 2 for edge, panel in zip(accumulate(panels), panels, strict=True)]


def form_of(writer: PdfWriter, page: PageObject) -> PdfObject:
    """A page as something to draw on others. Its content is copied unread, which is fast."""
    form = page["/Contents"].clone(writer)
    assert isinstance(form, DictionaryObject) and form.indirect_reference
    facts: dict[str, PdfObject] = {"/Type": NameObject("/XObject"), "/Subtype": NameObject("/Form")}
    facts |= {"/BBox": page.mediabox, "/Resources": page.raw_get("/Resources").clone(writer)}
    form.update({NameObject(key): value for key, value in facts.items()})
    return form.indirect_reference


def lay_over(target: PageObject, forms: Sequence[tuple[str, PdfObject, float]]) -> None:
    """Each form is drawn so far to the right. Pages share resources, so a name must always mean the same form."""
    resources = cast(DictionaryObject, target["/Resources"])
    named = cast(DictionaryObject, resources.setdefault(NameObject("/XObject"), DictionaryObject()).get_object())
    named.update({NameObject(f"/Laid{name}"): form for name, form, _ in forms})
    beneath = cast(StreamObject, target["/Contents"]).get_data() if "/Contents" in target else b""
    drawing = "".join(f"q 1 0 0 1 {left:.2f} 0 cm /Laid{name} Do Q\n" for name, _, left in forms)
    (stream := DecodedStreamObject()).set_data(b"q\n" + beneath + b"\nQ\n" + drawing.encode())
    target.replace_contents(stream.flate_encode(3))


def write_finished(writer: PdfWriter, title: str, style: Style, file: IO[bytes]) -> None:
    writer.add_metadata(
        {"/Title": title, "/Creator": "cyberprep"} | ({"/Keywords": LOW_INK} if style.ink == "low" else {})
    )
    printing = {"/Duplex": style.duplex, "/PrintScaling": "/None"}
    writer.create_viewer_preferences().update({NameObject(key): NameObject(value) for key, value in printing.items()})
    writer.root_object[NameObject("/Lang")] = TextStringObject("en")
    writer.write(file)
