"""`npc` and `place`, which print to the terminal."""

from typing import Annotated, Any, Literal

import typer

from gen.cli import console, sheets
from gen.cli.menu import command
from gen.cli.options import Seed, Tables, seed_or_fresh
from gen.files import BUILT_IN_TEMPLATES, user_folders
from gen.games.catalogue import built_in_sheet
from gen.publish import generating
from gen.text import plain

Form = Annotated[Literal["text", "json"], typer.Option("--format", help="Plain words, or the whole document.")]


def top_level(name: str) -> Any:
    """A user's own sheet of that name is made as any other is."""
    sheet = built_in_sheet(name, user_folders([], BUILT_IN_TEMPLATES))
    if not sheet:
        return sheets.top_level(name)
    own: Any = sheets.options_of(sheet)
    Form = Annotated[Literal["text", "json"], typer.Option("--format", help="Plain words, or the whole document.")]

    def tell(*, options: own, form: Form = "text", seed: Seed = None, tables: Tables) -> None:
        document = generating.generate(sheet, seed_or_fresh(seed), options.values, tables.load())
        if form == "json":
            console.result_json(document.as_dict())
            return
        for label, text in sheet.hook("told")(document.data):
            console.paragraph(plain(text), label.ljust(8) if label else "")
        if text_map := sheet.hook("text_map"):
            console.result("\n".join(["", *text_map(document.data)]))
        console.message(f"To print it: {document.command}")

    tell.__doc__ = f"{sheet.summary}\n\nExamples:\n  cyberprep {name}\n  cyberprep {name} {sheet.example}"
    return command(name, tell)
