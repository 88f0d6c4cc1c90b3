"""Maps and pages as PNG."""

import io

from PIL import Image

from gen.files import BUILT_IN_TEMPLATES
from gen.maps.lettering import unprintable

WIDTH = 2100


def png_of_drawing(svg: str, width: int = WIDTH, *, clear: bool = False) -> bytes:
    """The machine's own fonts are looked through only for letters that ours lack."""
    from resvg_py import svg_to_bytes

    fonts, needs_none = [str(BUILT_IN_TEMPLATES / "fonts")], not unprintable(svg)
    paper = None if clear else "#fff"
    drawn = svg_to_bytes(svg_string=svg, width=width, background=paper, skip_system_fonts=needs_none, font_dirs=fonts)
    return bytes(drawn) if clear else _saved(Image.open(io.BytesIO(bytes(drawn))))


def size_of(png: bytes) -> tuple[int, int]:
    return Image.open(io.BytesIO(png)).size


def png_of_first_page(pdf: bytes, width: int = WIDTH) -> bytes:
    from pypdfium2 import PdfDocument

    page = PdfDocument(pdf)[0]
    return _saved(page.render(scale=width / page.get_width()).to_pil())


def _saved(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.convert("L").save(file, "PNG")
    return file.getvalue()
