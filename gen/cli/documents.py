"""Commands that work on a saved document."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from gen.cli import console
from gen.cli.options import Tables
from gen.cli.printing import Look, Printing
from gen.document.model import Document, load
from gen.document.parts import walk
from gen.errors import Place, UserError
from gen.files import write_atomically
from gen.publish import earlier_copies, output, revising
from gen.text import plain

File = Annotated[Path, typer.Argument(metavar="FILE", help="The .json file saved with a sheet.", show_default=False)]
_PART = "As the sheet prints it (B2, patron), or a dotted path into the data."
_SHOWN = 8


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
    parts: Annotated[list[str], typer.Argument(metavar="PART...", help=_PART, show_default=False)],
    *,
    printing: Printing,
    look: Look,
    tables: Tables,
) -> None:
    """Roll some parts again, mend what refers to them, and keep the rest.

    Examples:
      cyberprep reroll out/floor-7.json B2
      cyberprep reroll out/job-7.json patron twist
      cyberprep reroll out/floor-7.json B2.denizen
    """
    document = _whole(file, look)
    _save(file, document, revising.reroll(document, parts, tables.load()), printing, look)


def edit(
    file: File,
    part: Annotated[str, typer.Argument(metavar="PART", help=_PART, show_default=False)],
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
    """
    document = _whole(file, look)
    _save(
        file,
        document,
        revising.edit(document, part, text.encode(errors="replace").decode(), tables.load()),
        printing,
        look,
    )


def undo(file: File, *, printing: Printing, look: Look) -> None:
    """Take back the last reroll or edit. A second undo puts it back.

    Examples:
      cyberprep undo out/floor-7.json
    """
    document = load(file)
    _save(file, document, revising.undo(document), printing, look)


def explain(
    file: File,
    part: Annotated[str | None, typer.Argument(metavar="[PART]", help=_PART, show_default=False)] = None,
    form: Annotated[Literal["text", "json"], typer.Option("--format", help="Lines, or JSON.")] = "text",
) -> None:
    """Show the dice, table, file and line behind each part.

    Examples:
      cyberprep explain out/floor-7.json B2
    """
    document = load(file)
    origins = revising.origins_of(document, part)
    if form == "json":
        console.result_json(origins)
        return
    for origin in origins:
        roll = f"{origin.get('dice')} = {origin['face']}" if "face" in origin else ""
        if "row" in origin:
            source = f"{origin['table']}{f', {roll}' if roll else ''} ({Place(origin['file'], origin['line'])})"
            console.result(f"{origin['part']}: {source}\n    {_short(origin['row']['text'])}")
        else:
            console.result(f"{origin['part']}: {roll or 'chose ' + str(origin.get('chose'))}")
        if origin["part"] in document.edits:
            console.result(f"    Edited to: {_short(document.edits[origin['part']])}")


def _whole(file: Path, look: Look) -> Document:
    """A file that hand edits have broken is refused before any change is built on it."""
    document = load(file)
    if document.hand_edited:
        try:
            output.files_for(document, output.Order(("html",), style=look.style))
        except UserError as error:
            raise error.at(Place(str(file))) from None
    return document


def _save(file: Path, before: Document, after: Document, printing: Printing, look: Look) -> None:
    """The file is replaced only once every format has been made from the new document."""
    folder = printing.out or file.parent
    paper, layout = earlier_copies.look_of(file)
    style = replace(look.style, paper=look.paper or paper, layout=look.layout or layout)
    order = printing.order(style)
    if folder.resolve() == file.resolve().parent:
        order = output.Order(tuple(form for form in order.formats if form != "json"), order.audience, order.style)
    try:
        if printing.piped:
            printing.deliver(after, style)
        receipt = output.Receipt() if printing.piped else output.write(after, order, folder, file.stem)
    except UserError as error:
        raise error.at(Place(str(file))) from None
    write_atomically(file, after.to_json().encode())
    old = dict(walk(before.data))
    changes = [
        (path, text) for path, text in walk(after.data) if isinstance(text, str) and text and old.get(path) != text
    ]
    for path, text in changes[:_SHOWN]:
        console.message(f"{path}: {_short(text)}")
    if len(changes) > _SHOWN:
        console.message(f"...and {len(changes) - _SHOWN} more.")
    receipt.paths += [] if printing.piped else [file]
    if stale := earlier_copies.outdated(file, before.code, receipt.paths):
        receipt.messages.append(f"These are from before the change: {', '.join(path.name for path in stale)}.")
    printing.report(receipt)


def _short(text: str) -> str:
    line = " ".join(plain(text).split())
    return line if len(line) < 100 else f"{line[:97]}..."
