"""A command for each sheet, made from the options that the sheet declares."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

import typer

from gen.cli import console
from gen.cli.menu import Bundle, Commands, Function, command, lazily
from gen.cli.options import Seed, Tables, Templates, seed_or_fresh
from gen.cli.printing import Look, Printing
from gen.files import BUILT_IN_TEMPLATES, user_folders
from gen.games.catalogue import built_in_sheet, find_sheet, sheet_names
from gen.games.sheet import Option, Sheet
from gen.publish import generating
from gen.text import plain

_SUBCOMMANDS = {"empire": lazily(roll="empire:roll"), "cloak": lazily(read="cloak:read", play="cloak:play")}
Picks = Annotated[
    list[str] | None,
    typer.Option(metavar="TABLE=WORDS", help="Use the row that has these words. Repeatable.", show_default=False),
]


class SheetOptions(Bundle):
    def __init__(self, **values: Any) -> None:
        self.values = values


def options_of(sheet: Sheet | None, *extra: inspect.Parameter) -> type[SheetOptions]:
    parameters = [*map(_parameter, sheet.options if sheet else ()), *extra]
    return type("SheetOptions", (SheetOptions,), {"__signature__": inspect.Signature(parameters)})


def _parameter(option: Option) -> inspect.Parameter:
    kind: Any = int if option.bounds else Literal[option.choices] if option.choices else str
    declared = typer.Option(option.flag, help=option.help, case_sensitive=False)
    annotation = Annotated[kind | None, declared]
    return inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=option.default, annotation=annotation)


def _generator(name: str, prefix: str) -> Function:
    known = built_in_sheet(name, user_folders([], BUILT_IN_TEMPLATES))
    flag = Annotated[bool, typer.Option("--offer", help="Show only what the crew hears, and write nothing.")]
    offer = inspect.Parameter("offer", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=flag)
    own: Any = options_of(known, *([offer] if known and known.offer else []))

    def generate(
        *, options: own, seed: Seed = None, pick: Picks = None, printing: Printing, look: Look, tables: Tables
    ) -> None:
        sheet, seed, library = find_sheet(name, look.style.templates), seed_or_fresh(seed), tables.load()
        for problem in sheet.warnings:
            console.message(f"Warning: {problem}")
        if options.values.pop("offer", False):
            lines, accept = generating.offer(sheet, seed, options.values, library, pick or ())
            for line in lines:
                console.paragraph(plain(line))
                console.result()
            console.message(f"For the rest: {accept}")
            return
        document = generating.generate(sheet, seed, options.values, library, pick or ())
        console.message(f"{plain(document.title)} ({name}, seed {seed})")
        if document.pick_attempt:
            console.message("The seed's usual sheet had no place for what you picked, so the rest differs too.")
        printing.deliver(document, look.style)

    examples = ["--open", "--seed tuesday --paper letter", *([known.example] if known and known.example else [])]
    lines = "".join(f"\n  cyberprep {prefix}{name} {example}" for example in examples)
    generate.__doc__ = f"{known.summary if known else 'A sheet written in YAML.'}\n\nExamples:{lines}"
    return generate


def top_level(name: str) -> Any:
    return command(name, _generator(name, ""), Commands(_SUBCOMMANDS[name]) if name in _SUBCOMMANDS else None)


def each_sheet(build: Callable[[str], Any]) -> Commands:
    """Any other name is tried too, since --templates may yet say where its sheet is."""
    return Commands({name: partial(build, name) for name in sheet_names(user_folders([], BUILT_IN_TEMPLATES))}, build)


def make(templates: Templates = None) -> None:
    """Generate any sheet by name, built in or your own. Alone, list them.

    Examples:
      cyberprep make
      cyberprep make crew --players 5
      cyberprep make night-market --templates my-sheets
    """
    folders = user_folders(templates or [], BUILT_IN_TEMPLATES)
    console.columns((name, find_sheet(name, folders).summary) for name in sheet_names(folders))


def group() -> Any:
    return command("make", make, each_sheet(lambda name: command(name, _generator(name, "make "))))
