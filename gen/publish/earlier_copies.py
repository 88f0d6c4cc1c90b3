"""What has already been printed beside a saved document."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from html import unescape
from pathlib import Path
from typing import NamedTuple

from gen.render.style import LAYOUTS, LOW_INK, PAPERS, Style
from gen.text import slug

PRINTED = {".pdf": "pdf", ".html": "html", ".md": "md", ".png": "png", ".dd2vtt": "uvtt", ".zip": "foundry"}


class Look(NamedTuple):
    paper: str = Style.paper
    layout: str = Style.layout
    ink: str = Style.ink


def players_ending(code: str) -> str:
    return f"-{slug(code).upper()}.players"


def belongs_to_another_seed(stem: Path, seed: str) -> bool:
    """Seeds such as "a b" and "a/b" make the same name. The saved document, or else a footer, says whose it is."""
    if re.fullmatch(r"\w+", seed):
        return False
    with suppress(OSError, ValueError, LookupError, TypeError):
        return bool(json.loads(stem.with_name(f"{stem.name}.json").read_bytes())["seed"] != seed)
    footer = re.search(r"Rebuild:cyberprep[\w-]+?--seed(.+)", re.sub(r"[\s\\'\"]", "", _printed_text(stem)))
    return bool(footer and not footer[1].startswith(re.sub(r"[\s\\'\"]", "", seed)))


def _printed_text(stem: Path) -> str:
    for ending in (".html", ".md"):
        with suppress(OSError):
            return unescape(stem.with_name(stem.name + ending).read_text("utf-8", "replace"))
    for ending in (".pdf", ".booklet-screen.pdf", ".trifold-screen.pdf"):
        if (path := stem.with_name(stem.name + ending)).is_file():
            from pypdfium2 import PdfDocument, PdfiumError

            with suppress(PdfiumError):
                # PDFium gives a hyphen at the end of a line as U+FFFE.
                pages = (page.get_textpage().get_text_range() for page in PdfDocument(path.read_bytes()))
                return "".join(pages).replace("\ufffe", "-")
    return ""


def look_of(saved: Path) -> Look:
    """That of its newest PDF, or else the ink of its web page."""
    layouts = {saved.with_suffix(".pdf" if layout == "page" else f".{layout}.pdf"): layout for layout in LAYOUTS}
    if newest := max(filter(Path.is_file, layouts), key=lambda path: path.stat().st_mtime, default=None):
        from pypdfium2 import PdfDocument, PdfiumError

        with suppress(PdfiumError):
            pdf = PdfDocument(newest.read_bytes())
            width, is_low = min(pdf.get_page_size(0)), LOW_INK in pdf.get_metadata_value("Keywords")
            paper = min(PAPERS, key=lambda paper: abs(PAPERS[paper][0] - width))
            return Look(paper, layouts[newest], "low" if is_low else Style.ink)
    page = saved.with_suffix(".html")
    return Look(ink="low") if page.is_file() and b'<body class="page ink-low"' in page.read_bytes() else Look()


def outdated(saved: Path, code: str, rewritten: Collection[Path]) -> list[Path]:
    return sorted(
        path
        for path in saved.parent.iterdir()
        if path.suffix in PRINTED and (path.suffix != ".zip" or path.name.endswith(".foundry.zip"))
        if path not in rewritten
        if path.name.startswith(f"{saved.stem}.") or f"{players_ending(code)}." in path.name
    )
