"""Commands that print or change a saved document."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from gen import limits
from gen.cli import console
from gen.cli.options import PART_HELP, File, Tables
from gen.cli.printing import Look, Printing
from gen.desk.changing import Change, changing
from gen.document.model import Document, load
from gen.publish import changes, earlier_copies, output, saving


def render(file: File, *, printing: Printing, look: Look) -> None:
    """Print a saved document again, with any hand edits. It needs no tables.

    Examples:
      cyberprep render out/floor-7.json --paper letter
      cyberprep render out/floor-7.json --format md --out -
    """
    document = load(file)
    if (printing.out or Path("out")).resolve() == file.resolve().parent and printing.audience != "players":
        # The file itself is that format, and is left exactly as it is.
        printing.formats = tuple(form for form in printing.formats if form != "json")
    printing.deliver(document, look.style, file.stem)


def reroll(
    file: File,
    parts: Annotated[list[str], typer.Argument(metavar="PART...", help=PART_HELP, show_default=False)],
    *,
    printing: Printing,
    look: Look,
    tables: Tables,
) -> None:
    """Roll some parts again, mend what refers to them, and keep the rest.

    Examples:
      cyberprep reroll out/floor-7.json B2
      cyberprep reroll out/job-7.json patron twist
      cyberprep reroll out/floor-7.json B2.denizen Lockjaw
    """
    with changing(file, look.style) as change:
        _save(change, change.reroll(parts, tables.load()), printing, look)


def edit(
    file: File,
    part: Annotated[str, typer.Argument(metavar="PART", help=PART_HELP, show_default=False)],
    text: Annotated[str, typer.Argument(metavar="TEXT", help="Your words; **bold** works.", show_default=False)],
    *,
    printing: Printing,
    look: Look,
    tables: Tables,
) -> None:
    """Put in your own words. Rerolls of other parts keep them.

    Examples:
      cyberprep edit out/floor-7.json B2 "A **goat** is eating the backups."
      cyberprep edit out/job-7.json patron.name "Auntie Ruth"
      cyberprep edit out/floor-7.json Lockjaw.name Gnash
    """
    with changing(file, look.style) as change:
        _save(change, change.edit(part, text.encode(errors="replace").decode()), printing, look)


def undo(
    file: File,
    steps: Annotated[
        int | None,
        typer.Option(min=1, help=f"Go back this many changes, up to {limits.UNDO_STEPS}.", show_default=False),
    ] = None,
    *,
    printing: Printing,
    look: Look,
) -> None:
    """Take back the last reroll or edit. A second undo puts it back.

    Examples:
      cyberprep undo out/floor-7.json
      cyberprep undo out/floor-7.json --steps 3
    """
    with changing(file, look.style) as change:
        _save(change, change.undo(steps), printing, look)


def _save(change: Change, after: Document, printing: Printing, look: Look) -> None:
    file, before, was = change.file, change.before, earlier_copies.look_of(change.file)
    style = replace(
        look.style, paper=look.paper or was.paper, layout=look.layout or was.layout, ink=look.ink or was.ink
    )
    order = printing.order(style)
    if printing.piped:
        content = next(output.files_of(after, order.formats[0], order, ""))[1]
        saving.save(file, after)
        console.result_bytes(content)
        receipt = output.Receipt(messages=output.warnings_for(after, order))
    else:
        receipt = saving.save_and_print(file, after, order, printing.out or file.parent)
    for line in changes.described(before, after):
        console.message(line)
    if stale := earlier_copies.outdated(file, before.code, receipt.paths):
        receipt.messages.append(f"These are from before the change: {', '.join(path.name for path in stale)}.")
    printing.report(receipt)
