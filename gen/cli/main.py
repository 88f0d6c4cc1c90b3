"""The `cyberprep` command."""

import gc
import io
import os
import sys
from functools import partial
from typing import Annotated, Any

import typer

from gen.cli import console
from gen.cli.menu import Commands, command, lazily
from gen.errors import UserError
from gen.version import __version__

_SHEETS = ("floor", "dungeon", "job", "site", "everling", "empire", "cloak")
_AT_ONCE = ("npc", "place")
_OTHERS = lazily(
    make="sheets:",
    batch="batch:",
    campaign="campaign:",
    serve="serve:serve",
    render="documents:render",
    reroll="documents:reroll",
    edit="documents:edit",
    undo="documents:undo",
    show="inspecting:show",
    check="inspecting:check",
    explain="inspecting:explain",
    roll="rolling:roll",
    odds="rolling:odds",
    device="device:device",
    tables="tables:",
    init="tables:init",
)


def cyberprep(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Turn a seed into an evening of tabletop play, ready to print.

    Examples:
      cyberprep floor --open
      cyberprep job --seed tuesday --offer
      cyberprep reroll out/job-tuesday.json twist
      cyberprep roll job/twist
    """
    console.result(f"cyberprep {__version__}" if version else context.get_help())


def _sheet(name: str) -> Any:
    from gen.cli.sheets import top_level

    return top_level(name)


def _at_once(name: str) -> Any:
    from gen.cli.at_once import top_level

    return top_level(name)


def _unknown(name: str) -> Any:
    from gen.files import BUILT_IN_TEMPLATES, user_folders
    from gen.games.catalogue import sheet_names

    if name in sheet_names(user_folders([], BUILT_IN_TEMPLATES)):
        console.message(f"For that sheet, run: cyberprep make {name}")
    raise KeyError(name)


def start() -> None:
    """The program. It makes many objects and little garbage, so collecting seldom saves a fifth of its time."""
    gc.set_threshold(1_000_000)
    try:
        main()
    finally:
        gc.freeze()  # Or the interpreter would go through them all again on its way out.


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    sheets = {name: partial(_sheet, name) for name in _SHEETS} | {name: partial(_at_once, name) for name in _AT_ONCE}
    commands = Commands({**sheets, **_OTHERS}, _unknown)
    try:
        command("cyberprep", cyberprep, commands, completion=True).main(arguments, "cyberprep")
    except UserError as error:
        for problem in error.problems:
            console.message(f"Error: {problem}")
        sys.exit(1)
    except MemoryError:
        console.message("Error: It ran out of memory. If you have templates of your own, look for a huge loop or text.")
        sys.exit(1)
    except OSError as error:
        console.message(f"Error: {error.strerror or error}{f': {error.filename}' if error.filename else ''}.")
        # Output that could not be written would fail again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
