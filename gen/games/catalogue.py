"""Every sheet by name: each game folder's, and those written in YAML."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from gen.errors import UserError, nearest, quoted
from gen.files import BUILT_IN_TEMPLATES
from gen.games.sheet import Sheet


@cache
def game_sheets() -> dict[str, Sheet]:
    games = sorted(file.parent.name for file in Path(__file__).parent.glob("*/__init__.py"))
    return {sheet.name: sheet for game in games for sheet in import_module(f"gen.games.{game}").SHEETS}


def definition_files(templates: Sequence[Path]) -> dict[str, Path]:
    files = [file for folder in (BUILT_IN_TEMPLATES, *templates) for file in sorted(folder.glob("*.y*ml"))]
    # A link could make a stranger's folder read a file from anywhere.
    return {file.stem: file for file in files if file.name[0] != "." and file.resolve().parent == file.parent.resolve()}


def sheet_names(templates: Sequence[Path] = ()) -> list[str]:
    return list(dict.fromkeys([*game_sheets(), *definition_files(templates)]))


def built_in_sheet(name: str, templates: Sequence[Path]) -> Sheet | None:
    """A game's sheet, unless it is new since release 1 and the user has one of that name."""
    sheet = game_sheets().get(name)
    return None if sheet and sheet.template and name in definition_files(templates) else sheet


def find_sheet(name: str, templates: Sequence[Path] = ()) -> Sheet:
    if sheet := built_in_sheet(name, templates):
        return sheet
    if file := definition_files(templates).get(name):
        from gen.games.yaml_sheet import read_sheet

        return read_sheet(file)
    fix = nearest(name, sheet_names(templates), "'cyberprep make' lists them.")
    raise UserError(f"There is no sheet {quoted(name)}.", fix=fix)
