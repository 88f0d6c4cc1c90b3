"""`roll` and `odds`."""

from typing import Annotated, Literal

import typer

from gen.cli import console
from gen.cli.options import Seed, Tables, seed_or_fresh
from gen.tables import lone_rolls

What = Annotated[str, typer.Argument(metavar="WHAT", help="A table's name or a dice expression.", show_default=False)]
Modifier = Annotated[int, typer.Option(help="Added to the dice, such as +2.", show_default=False)]
_BAR = 30


def roll(
    what: What,
    *,
    count: Annotated[int, typer.Option(min=0, help="How many independent draws.")] = 1,
    modifier: Modifier = 0,
    unique: Annotated[bool, typer.Option("--unique", help="No row or total twice.")] = False,
    face: Annotated[int | None, typer.Option(help="Look up a roll made at the table.")] = None,
    fields: Annotated[bool, typer.Option("--fields", help="Show each row's fields under it.")] = False,
    seed: Seed = None,
    tables: Tables,
) -> None:
    """Roll dice, or draw from a table.

    Examples:
      cyberprep roll 4d6kh3 --count 6
      cyberprep roll job/twist --count 3 --unique
      cyberprep roll job/patron --face 45
      cyberprep roll floor/denizen --modifier +2
    """
    library, seed = tables.load(), seed_or_fresh(seed)
    for line in lone_rolls.rolls(library, what, seed, count, modifier, unique=unique, face=face, with_fields=fields):
        console.result(" ".join(line.splitlines()))


def odds(
    what: What,
    *,
    modifier: Modifier = 0,
    form: Annotated[Literal["text", "json"], typer.Option("--format", help="A bar chart, or JSON.")] = "text",
    tables: Tables,
) -> None:
    """The exact odds of each row or total.

    Examples:
      cyberprep odds 2d6+2
      cyberprep odds floor/denizen --format json
    """
    chances = lone_rolls.chances(tables.load(), what, modifier)
    if form == "json":
        console.result_json([{"text": text, "p": str(chance)} for text, chance in chances])
        return
    highest = max(chance for _, chance in chances)
    console.columns(
        (
            chance,
            f"{float(chance):7.2%}",
            "█" * round(_BAR * chance / highest) or ("▏" if chance else ""),
            " ".join(text.split()),
        )
        for text, chance in chances
    )
