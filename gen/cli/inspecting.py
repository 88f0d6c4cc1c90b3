"""Commands that look into a saved document and change nothing."""

from typing import Annotated, Literal

import typer

from gen.cli import console
from gen.cli.options import PART_HELP, File
from gen.document.model import load
from gen.errors import UserError
from gen.publish import revising, showing
from gen.publish.output import Order, files_for
from gen.publish.worlds import faults_of

Part = Annotated[str | None, typer.Argument(metavar="[PART]", help=PART_HELP, show_default=False)]
Form = Annotated[Literal["text", "json"], typer.Option("--format", help="Lines, or JSON.")]


def show(file: File, part: Part = None, form: Form = "text") -> None:
    """Print a room or a person with all that belongs to it. With no part, list everything on the sheet.

    Examples:
      cyberprep show out/floor-7.json
      cyberprep show out/floor-7.json B2
      cyberprep show out/floor-7.json --format json
    """
    document = load(file)
    if form == "json":
        console.result_json(showing.listing(document, part))
        return
    for line in showing.lines(document, part):
        console.result(line)


def check(file: File) -> None:
    """Find what hand edits have broken: someone who is nowhere, a lock with no key, too few clues.

    Examples:
      cyberprep check out/floor-7.json
    """
    document = load(file)
    try:
        faults = faults_of(document)
        files_for(document, Order(("md",)))
    except UserError as error:
        faults = [problem.cause for problem in error.problems]
    for fault in faults:
        console.result(fault)
    console.message(f"{len(faults) or 'No'} fault{'' if len(faults) == 1 else 's'} in {file}.")
    if faults:
        raise typer.Exit(1)


def explain(file: File, part: Part = None, form: Form = "text") -> None:
    """Show the dice, table, file and line behind each part.

    Examples:
      cyberprep explain out/floor-7.json B2
    """
    document = load(file)
    origins = revising.origins_of(document, part)
    if form == "json":
        console.result_json(origins)
        return
    for source in (showing.source_of(origin, document) for origin in origins):
        console.result(f"{source.part}: {source.how}")
        for line in filter(None, (source.row, source.edited_to and f"Edited to: {source.edited_to}")):
            console.result(f"    {line}")
