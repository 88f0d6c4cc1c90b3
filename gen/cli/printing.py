"""The options that say what to make of a document, and making it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from gen.cli import console
from gen.cli.menu import Bundle
from gen.cli.options import Templates
from gen.files import BUILT_IN_TEMPLATES, user_folders
from gen.render.style import FORMATS, Style

if TYPE_CHECKING:
    from gen.document.model import Document
    from gen.publish.output import Order, Receipt


class Look(Bundle):
    def __init__(
        self,
        paper: Annotated[
            Literal["a4", "letter"] | None, typer.Option(case_sensitive=False, help="Paper size.  [default: a4]")
        ] = None,
        layout: Annotated[
            Literal["page", "booklet", "trifold"] | None,
            typer.Option(help="Flat pages, or a PDF to fold.  [default: page]"),
        ] = None,
        ink: Annotated[
            Literal["normal", "low"] | None, typer.Option(help="Low does without black bars.  [default: normal]")
        ] = None,
        templates: Templates = None,
        pixels: Annotated[int, typer.Option(min=10, max=200, help="Pixels to a square, for a tabletop.")] = 70,
    ) -> None:
        folders = tuple(user_folders(templates or [], BUILT_IN_TEMPLATES))
        self.paper, self.layout, self.ink = paper, layout, ink
        self.style = Style(paper or "a4", layout or "page", ink or "normal", folders, pixels)


class Printing(Bundle):
    allowed: tuple[str, ...] = FORMATS

    def __init__(
        self,
        formats: Annotated[
            str | None,
            typer.Option(
                "--format",
                metavar="LIST",
                help=f"Any of {','.join(FORMATS)}; in a batch, jsonl.  [default: pdf,html,json]",
            ),
        ] = None,
        out: Annotated[
            Path | None,
            typer.Option(
                metavar="DIR",
                help="Where files go; - is standard output.  [default: out, or beside a file that is changed]",
            ),
        ] = None,
        audience: Annotated[
            Literal["gm", "players", "both"] | None, typer.Option("--for", help="Whose copy.  [default: both]")
        ] = None,
        show: Annotated[bool, typer.Option("--open", help="Open the result.")] = False,
    ) -> None:
        typed = "pdf,html,json" if formats is None else formats.lower().replace("markdown", "md")
        self.formats = tuple(dict.fromkeys(typed.replace(",", " ").split()))
        self.out, self.show, self.piped, self.formats_given = out, show, str(out) == "-", formats is not None
        self.audience = audience or ("gm" if self.piped else "both")
        if not self.formats or not set(self.formats) <= set(self.allowed):
            raise typer.BadParameter(f"'{formats}' is not a list of {', '.join(self.allowed)}.", param_hint="--format")
        if self.piped and (len(self.formats) > 1 or self.audience == "both" or show):
            cause = "standard output takes one --format, for gm or for players, and cannot be opened."
            raise typer.BadParameter(cause, param_hint="--out")

    def order(self, style: Style) -> "Order":
        from gen.publish.output import Order

        return Order(self.formats, self.audience, style)

    def deliver(self, document: "Document", style: Style, stem: str | None = None, folder: Path = Path("out")) -> None:
        from gen.publish import output

        order = self.order(style)
        if self.piped:
            for warning in output.warnings_for(document, order):
                console.message(warning)
            console.result_bytes(next(output.files_of(document, self.formats[0], order, ""))[1])
            return
        self.report(output.write(document, order, self.out or folder, stem))

    def report(self, receipt: "Receipt") -> None:
        for text in receipt.messages:
            console.message(text)
        for path in receipt.paths:
            console.result(str(path))
        if self.show and receipt.paths:
            import webbrowser

            if not webbrowser.open(receipt.paths[0].resolve().as_uri()):
                console.message("There is no program here to open it with.")
        if receipt.failure:
            raise receipt.failure
