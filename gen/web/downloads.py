"""Files for the browser to save, and the shelf's pictures."""

import io
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.responses import Response

from gen.campaign.folder import Campaign
from gen.campaign.printing import FORMATS as BOOK_FORMATS
from gen.campaign.printing import files_of_book
from gen.document.model import load
from gen.publish import output
from gen.publish.generating import blaming_hand_edits
from gen.render.formats import thumbnail_of
from gen.render.style import FORMATS, INKS, LAYOUTS, PAPERS, Style
from gen.tables.library import Library
from gen.web.asking import Asked
from gen.web.press import Press

Files = dict[str, bytes]


def sheet(asked: Asked) -> Response:
    file = asked.shelf.file(asked.name)
    return _saved_as(asked, file.stem, partial(_files, file, _order(asked, FORMATS)))


def book(asked: Asked) -> Response:
    return _saved_as(asked, "book", partial(_book, asked.shelf.folder, asked.shelf.tables, _order(asked, BOOK_FORMATS)))


def thumbnail(asked: Asked) -> Response:
    version = asked.shelf.spine(asked.name)[-1]
    picture = _kept_thumbnail(asked.served.press, asked.shelf.file(asked.name), version, asked.shelf.style)
    return Response(picture, media_type="image/png", headers={"cache-control": "private, max-age=86400"})


def _order(asked: Asked, formats: tuple[str, ...]) -> output.Order:
    look = {"paper": (*PAPERS,), "layout": LAYOUTS, "ink": INKS}
    paper, layout, ink = (asked.one_of(name, known) for name, known in look.items())
    style = replace(asked.shelf.style, paper=paper, layout=layout, ink=ink)
    return output.Order((asked.one_of("format", formats),), asked.one_of("for", ("gm", "players", "both")), style)


def _saved_as(asked: Asked, stem: str, work: Callable[[], Files]) -> Response:
    """Several files come as one zip. The players' is named as their files are, since the stem has the seed."""
    files = asked.served.press.make(work)
    name, content = next(iter(files.items()))
    if len(files) > 1:
        with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for inner, part in files.items():
                archive.writestr(inner, part)
        is_public = all(".players" in inner for inner in files)
        name, content = f"{name.partition('.')[0] + '.players' if is_public else stem}.zip", buffer.getvalue()
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"}
    return Response(content, media_type="application/octet-stream", headers=headers)


def _files(file: Path, order: output.Order) -> Files:
    return dict(output.files_of(load(file), order.formats[0], order, file.stem))


def _book(folder: Path, tables: tuple[Path, ...], order: output.Order) -> Files:
    return files_of_book(Campaign(folder), Library(tables), order)


@lru_cache(maxsize=200)
def _kept_thumbnail(press: Press, file: Path, version: str, style: Style) -> bytes:
    return press.make(partial(_thumbnail, file, style))


def _thumbnail(file: Path, style: Style) -> bytes:
    document = load(file)
    with blaming_hand_edits(document):
        return thumbnail_of(output.views_of(document, "gm")[0], style)
