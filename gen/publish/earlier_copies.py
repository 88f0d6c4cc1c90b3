"""What has already been printed beside a saved document."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from gen.publish.output import players_ending
from gen.render.style import LAYOUTS, PAPERS, Style

_PRINTED = (".pdf", ".html", ".md", ".png", ".dd2vtt")


def look_of(saved: Path) -> tuple[str, str]:
    """The paper and layout of its newest PDF, or else the usual ones."""
    layouts = {saved.with_suffix(".pdf" if layout == "page" else f".{layout}.pdf"): layout for layout in LAYOUTS}
    if newest := max(filter(Path.is_file, layouts), key=lambda path: path.stat().st_mtime, default=None):
        from pypdfium2 import PdfDocument, PdfiumError

        with suppress(PdfiumError):
            width = min(PdfDocument(newest.read_bytes()).get_page_size(0))
            return min(PAPERS, key=lambda paper: abs(PAPERS[paper][0] - width)), layouts[newest]
    return Style().paper, Style().layout


def outdated(saved: Path, code: str, rewritten: Collection[Path]) -> list[Path]:
    return sorted(
        path
        for path in saved.parent.iterdir()
        if path.suffix in _PRINTED and path not in rewritten
        if path.name.startswith(f"{saved.stem}.") or f"{players_ending(code)}." in path.name
    )
