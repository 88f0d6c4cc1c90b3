"""The options that commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gen.cli import console
from gen.cli.menu import Bundle
from gen.files import BUILT_IN_TABLES, user_folders

if TYPE_CHECKING:
    from gen.tables.library import Library

Seed = Annotated[str | None, typer.Option(help="Any text. The same seed gives the same result.", show_default=False)]
File = Annotated[Path, typer.Argument(metavar="FILE", help="The .json file saved with a sheet.", show_default=False)]
PART_HELP = "As the sheet prints it (B2, Lockjaw, patron), an id from 'show', or a dotted path into the data."
Templates = Annotated[
    list[Path] | None, typer.Option(metavar="DIR", help="Your own templates and sheets, besides ./templates.")
]


class Tables(Bundle):
    def __init__(
        self,
        tables: Annotated[
            list[Path] | None,
            typer.Option(metavar="PATH", help="A file or folder of tables, besides ./tables. Repeatable."),
        ] = None,
    ) -> None:
        self.paths = user_folders(tables or [], BUILT_IN_TABLES)

    def load(self) -> "Library":
        from gen.tables.library import Library

        library = Library(self.paths)
        for problem in library.problems:
            console.message(f"Warning: {problem}")
        return library


def seed_or_fresh(seed: str | None) -> str:
    from gen.dice.address import fresh_seed

    return fresh_seed() if seed is None else seed.encode(errors="replace").decode()
