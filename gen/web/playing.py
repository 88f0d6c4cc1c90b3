"""The game master's screen during play."""

import re

from starlette.responses import Response

from gen.desk.session import Session, log_of, playing
from gen.dice.address import fresh_seed
from gen.errors import UserError, quoted
from gen.files import stamp_of
from gen.games.catalogue import game_sheets
from gen.publish import generating
from gen.render.html import style_names
from gen.tables import lone_rolls
from gen.text import plain
from gen.web.asking import Asked, StaleError, done
from gen.web.screen import sights_of

_LOG_SHOWN = 60
_LONGEST_NAME = 100


def page(asked: Asked) -> Response:
    paper = asked.paper
    version = stamp_of(asked.shelf.inside(log_of(paper.file)))
    session, sights = Session(paper.file, paper.document), sights_of(paper)
    return asked.page(
        "play",
        paper=paper,
        styles=style_names([paper.for_gm]),
        session=session,
        version=version,
        entries=session.entries[: -_LOG_SHOWN - 1 : -1],
        places=[one for one in sights if one.kind == "place"],
        handouts=[one for one in sights if one.kind == "handout"],
        is_on_screen=asked.shelf.on_screen == asked.name,
        tables=[] if asked.shelf.problems() else asked.shelf.table_names(),
    )


def move(asked: Asked) -> Response:
    """Moves from several tabs are all taken. Only going back needs a tab to have seen the latest."""
    paper, (what, _, on) = asked.paper, asked["do"].partition(" ")
    log = asked.shelf.inside(log_of(paper.file))
    if what == "screen":
        asked.shelf.put_on_screen(asked.name if on == "on" else "")
        return done()
    with playing(paper.file, paper.document) as session:
        if what in ("back", "reset") and asked["version"] != stamp_of(log):
            raise StaleError("The game has moved on in another tab, so nothing was done.")
        if what == "back":
            session.step_back()
        elif what == "reset":
            session.reset()
        elif what in ("npc", "table"):
            label, text = _somebody(asked) if what == "npc" else _rolled(asked)
            session.make("note", label, text=text)
        else:
            session.make(what, on[:_LONGEST_NAME], _typed_rolls(asked["rolled"]))
    if what == "show":
        asked.shelf.put_on_screen(asked.name)
    return done("Reset. Step back brings the game back." if what == "reset" else "")


def _typed_rolls(typed: str) -> list[int]:
    if not re.fullmatch(r"(\d{1,4}\b[\s,]*){0,4}", typed, re.ASCII):
        raise UserError(f"{quoted(typed)} is not what dice show.", fix="Type the total, or nothing to have it rolled.")
    return [*map(int, re.findall(r"\d+", typed))]


def _somebody(asked: Asked) -> tuple[str, str]:
    """Under the sheet's own system, if that is one of ours."""
    sheet, library = game_sheets()["npc"], asked.shelf.library()
    system = asked.paper.document.options.get("system")
    options = {"system": system if system in library["job/system"].by_text else None}
    told = sheet.hook("told")(generating.generate(sheet, fresh_seed(), options, library).data)
    return "NPC:", " ".join(f"**{label}:** {text}" if label else f"{text}." for label, text in told)


def _rolled(asked: Asked) -> tuple[str, str]:
    if not asked["table"]:
        raise UserError("Name a table, or dice such as 2d6.")
    lines = lone_rolls.rolls(asked.shelf.library(), asked["table"], fresh_seed(), 1)
    return f"{plain(asked['table'])}:", " ".join(lines)
