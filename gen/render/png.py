"""Maps and pages as PNG."""

import io

from PIL import Image

from gen.files import BUILT_IN_TEMPLATES

WIDTH = 2100


def png_of_drawing(svg: str, width: int = WIDTH) -> bytes:
    from resvg_py import svg_to_bytes

    fonts = [str(BUILT_IN_TEMPLATES / "fonts")]
    drawn = svg_to_bytes(svg_string=svg, width=width, background="#fff", skip_system_fonts=True, font_dirs=fonts)
    return _saved(Image.open(io.BytesIO(bytes(drawn))))


def png_of_first_page(pdf: bytes, width: int = WIDTH) -> bytes:
    from pypdfium2 import PdfDocument

    page = PdfDocument(pdf)[0]
    return _saved(page.render(scale=width / page.get_width()).to_pil())


def _saved(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.convert("L").save(file, "PNG")
    return file.getvalue()
