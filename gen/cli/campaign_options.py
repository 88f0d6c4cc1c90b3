"""What the campaign's commands share."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gen import limits
from gen.campaign.folder import Campaign
from gen.campaign.telling import Teller
from gen.cli import console
from gen.cli.menu import Bundle
from gen.cli.options import Tables
from gen.errors import quoted
from gen.tables.library import Library
from gen.text import plain

if TYPE_CHECKING:
    from gen.cli.printing import Look
    from gen.render.style import Style


def money(least: int, most: int = limits.MONEY) -> Callable[[object], int]:
    """A parser for sums, which may be typed as they are printed."""

    def amount(typed: object) -> int:
        digits = re.sub(r"(?<=[0-9])[, ](?=[0-9]{3}(?![0-9]))", "", str(typed))
        with suppress(ValueError):
            if least <= int(digits) <= most:
                return int(digits)
        raise typer.BadParameter(f"{quoted(str(typed))} is not a whole number from {least:,} to {most:,}.")

    return amount


class Where(Bundle):
    def __init__(
        self,
        folder: Annotated[Path, typer.Option("--dir", metavar="DIR", help="The campaign’s folder.")] = Path(),
        tables: Annotated[
            list[Path] | None, typer.Option(metavar="PATH", help="Tables, besides those in its tables folder.")
        ] = None,
    ) -> None:
        self.folder, self._tables = folder, tables or []

    @cached_property
    def library(self) -> Library:
        return Tables([*self._own("tables"), *self._tables]).load()

    def style(self, look: "Look") -> "Style":
        return replace(look.style, templates=(*self._own("templates"), *look.style.templates))

    def _own(self, name: str) -> list[Path]:
        return [self.folder / name] if (self.folder / name).is_dir() else []


def words(typed: str) -> str:
    return " ".join(typed.encode(errors="replace").decode().split())


def latest(campaign: Campaign, where: Where, before: str = "") -> None:
    """Says the last line of the log."""
    for _, _, told in Teller(campaign.ledger, where.library).log(last=1):
        console.paragraph(before + plain(told))
