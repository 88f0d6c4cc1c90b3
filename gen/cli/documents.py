"""Commands that print or change a saved document."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gen import limits
from gen.cli import console
from gen.cli.options import PART_HELP, File, Tables
from gen.cli.printing import Look, Printing
from gen.document.model import Document, load
from gen.errors import Place, UserError
from gen.publish import changes, earlier_copies, output, revising, saving

if TYPE_CHECKING:
    from gen.campaign.folder import Campaign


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
    with _campaign_of(file) as campaign, saving.changing(file) as document:
        library, dealer = tables.load(), None
        if campaign:
            from gen.campaign.rolling import dealer_for

            dealer = dealer_for(campaign.ledger, library)
        _save(file, document, revising.reroll(_whole(file, document, look), parts, library, dealer), printing, look)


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
    words = text.encode(errors="replace").decode()
    with _campaign_of(file) as campaign, saving.changing(file) as document:
        after = revising.edit(_whole(file, document, look), part, words)
        with _logging_renames(campaign, file, document, after):
            _save(file, document, after, printing, look)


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
    with _campaign_of(file) as campaign, saving.changing(file) as document:
        after = revising.undo(document, steps)
        with _logging_renames(campaign, file, document, after, undoing=True):
            _save(file, document, after, printing, look)


def _campaign_of(file: Path) -> AbstractContextManager["Campaign | None"]:
    if file.resolve().parent.name != "jobs":
        return nullcontext()
    from gen.campaign import folder

    return folder.changing(found) if (found := folder.holding(file)) else nullcontext()


@contextmanager
def _logging_renames(
    campaign: "Campaign | None", file: Path, before: Document, after: Document, *, undoing: bool = False
) -> Iterator[None]:
    if not campaign:
        yield
        return
    from gen.campaign.answering import renames_in

    renames = renames_in(campaign, file, before, after, undoing=undoing)
    yield
    for rename in renames:
        campaign.record(rename)


def _whole(file: Path, document: Document, look: Look) -> Document:
    """A file that hand edits have broken is refused before any change is built on it."""
    if document.hand_edited:
        try:
            output.files_for(document, output.Order(("html",), style=look.style))
        except UserError as error:
            raise error.at(Place(str(file))) from None
    return document


def _save(file: Path, before: Document, after: Document, printing: Printing, look: Look) -> None:
    paper, layout = earlier_copies.look_of(file)
    order = printing.order(replace(look.style, paper=look.paper or paper, layout=look.layout or layout))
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
