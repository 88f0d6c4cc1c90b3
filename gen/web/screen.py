"""The players' screen. It is made from the table view, and only from what has been shown."""

import re
from functools import lru_cache
from threading import Lock

from markupsafe import Markup

from gen.desk.session import Session, log_of
from gen.errors import SHAPE_ERRORS, UserError
from gen.files import stamp_of
from gen.games.table_view import Sight
from gen.web.asking import filled
from gen.web.shelf import Paper, Shelf

_COPY = Sight("copy", "handout", "", "The players’ whole copy", "")
_one_at_a_time = Lock()  # Every screen wakes at once, and all but the first find it made.


def sights_of(paper: Paper) -> list[Sight]:
    return [*paper.table.sights, *([_COPY] if paper.for_players else [])]


def snapshot(shelf: Shelf) -> str:
    """A mistake in a file is the game master's to read, since its message may quote a secret."""
    with _one_at_a_time:
        try:
            file = shelf.file(name := shelf.on_screen)
            return _shown(shelf, name, stamp_of(file), stamp_of(shelf.inside(log_of(file))))
        except (UserError, *SHAPE_ERRORS):
            return filled("shown", table=None)


@lru_cache(maxsize=1)
def _shown(shelf: Shelf, name: str, version: str, moves: str) -> str:
    paper = shelf.paper(name)
    session, table = Session(paper.file, paper.document), paper.table
    reached, devices = session.game.reached(), {one.id for one in table.sights if one.kind == "device"}
    sights = table.seen([*(one for one in reversed(session.shown) if one not in devices), *reached])
    seen = [one for one in sights if one.kind != "device"]
    copy = paper.for_players if _COPY.id in session.shown else None
    places = {one.id for one in seen if one.kind == "place"}
    return filled(
        "shown",
        table=table,
        gauges=[gauge for gauge in session.game.gauges() if gauge.public],
        seen=seen,
        devices=[(one, reached[one.id]) for one in sights if one.id in reached],
        drawings=[(one.caption, Markup(one.svg)) for one in table.draw(places)] if places else [],
        copy_is_latest=session.shown[-1:] == [_COPY.id],
        copy=Markup(re.sub(r"<input\b[^>]*>", "", copy.html)) if copy else "",
    )
