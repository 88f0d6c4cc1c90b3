"""The shelf, and the form for a new sheet."""

from pathlib import Path
from typing import NamedTuple

from starlette.responses import Response

from gen.data import Data
from gen.dice.address import fresh_seed
from gen.errors import UserError
from gen.games.catalogue import find_sheet, sheet_names
from gen.games.sheet import Option, Sheet
from gen.publish import generating, output
from gen.text import capitalised
from gen.web.asking import Asked, done

_A_PAGE = 48


class Card(NamedTuple):
    name: str
    title: str
    kind: str
    version: str = ""
    problem: str = ""


class Field(NamedTuple):
    option: Option
    label: str
    help: str
    suggestions: list[str]


def shelf(asked: Asked) -> Response:
    names, page = asked.shelf.names(), asked.number("page", 1, 10**6) or 1
    cards = [_card(asked, name) for name in names[(page - 1) * _A_PAGE : page * _A_PAGE]]
    has_more = len(names) > page * _A_PAGE
    return asked.page("shelf", cards=cards, page=page, has_more=has_more, on_screen=asked.shelf.on_screen)


def form(asked: Asked) -> Response:
    templates, sheets, problems = asked.shelf.style.templates, [], []
    for name in sheet_names(templates):
        try:
            sheets.append(find_sheet(name, templates))
        except UserError as error:
            problems += error.problems
    sheet = find_sheet(asked.name or "job", templates)
    fields = fields_of(asked, sheet.options)
    return asked.page("new", sheets=sheets, sheet=sheet, fields=fields, problems=[*problems, *sheet.warnings])


def make(asked: Asked) -> Response:
    sheet, style = find_sheet(asked.name, asked.shelf.style.templates), asked.shelf.style
    options = options_given(asked, sheet)
    document = generating.generate(sheet, asked["seed"] or fresh_seed(), options, asked.shelf.library())
    receipt = output.write(document, output.Order(("json",), "gm"), asked.shelf.inside(asked.shelf.places[0]))
    asked.served.press.reprint_soon(receipt.paths[0], style, is_new=True)
    return done(" ".join(receipt.messages), go=asked.address("sheet", asked.shelf.name_of(receipt.paths[0])))


def fields_of(asked: Asked, options: tuple[Option, ...]) -> list[Field]:
    """The help is the command line's, less what only applies there."""
    library = None if asked.shelf.problems() else asked.shelf.library()
    return [
        Field(
            option,
            capitalised(option.name.replace("_", " ")),
            option.help.partition(": see '")[0].partition("  [")[0].removesuffix(".") + ".",
            [row.text for row in library[option.table].rows if "${" not in row.text]
            if option.table and library
            else [],
        )
        for option in options
    ]


def options_given(asked: Asked, sheet: Sheet) -> Data:
    options: Data = {option.name: asked[option.name] or None for option in sheet.options}
    for name in (option.name for option in sheet.options if option.is_path and options[option.name]):
        if Path(options[name]).name != options[name] or Path(options[name]).suffix or Path(options[name]).exists():
            options[name] = asked.shelf.inside(asked.shelf.folder / options[name]).as_posix()
    return options


def _card(asked: Asked, name: str) -> Card:
    try:
        return Card(name, *asked.shelf.spine(name))
    except UserError as error:
        return Card(name, f"{name}.json", "unreadable", problem=str(error))
