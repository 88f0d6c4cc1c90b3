"""Printing again whatever copies lie beside a saved document."""

from dataclasses import replace
from pathlib import Path

from gen.document.model import load
from gen.files import locked, stamp_of
from gen.publish import earlier_copies, output
from gen.render.style import Style


def bring_up_to_date(file: Path, style: Style, *, is_new: bool = False) -> None:
    """A new document gets the usual ones. If it changes meanwhile nothing is written, since they would be stale."""
    stamp, document = stamp_of(file), load(file)
    copies = earlier_copies.outdated(file, document.code, ())
    if is_new:
        order = output.Order(("pdf", "html"), style=style)
    else:
        readers = {"players" if ".players" in copy.name else "gm" for copy in copies}
        formats = tuple({earlier_copies.PRINTED[copy.suffix]: None for copy in copies})
        paper, layout, ink = earlier_copies.look_of(file)
        style = replace(style, paper=paper, layout=layout, ink=ink)
        order = output.Order(formats, readers.pop() if len(readers) == 1 else "both", style)
    files = output.files_for(document, order, file.stem)
    with locked(file):
        if stamp_of(file) == stamp:
            output.store(files, file.parent)
