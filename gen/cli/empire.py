"""`empire roll`."""

import re
from typing import Annotated, Literal

import typer

from gen.cli import console
from gen.cli.options import Seed, seed_or_fresh
from gen.dice.address import Stream, key_of
from gen.errors import UserError, quoted
from gen.games.empire.placing import Outcome, placings


def roll(
    dice: Annotated[
        list[str] | None, typer.Argument(metavar="[DICE]...", help="Three faces rolled at the table.")
    ] = None,
    *,
    reality: Annotated[int, typer.Option(min=2, max=6, help="The Reality Die now.")] = 6,
    raises: Annotated[int, typer.Option("--raise", min=0, max=4, help="How many raises you may use.")] = 0,
    lowers: Annotated[int, typer.Option("--lower", min=0, max=5, help="How many lowers you must take.")] = 0,
    reached_two: Annotated[bool, typer.Option("--reached-2", help="Reality has been down to 2.")] = False,
    form: Annotated[Literal["text", "json"], typer.Option("--format", help="Columns, or JSON.")] = "text",
    seed: Seed = None,
) -> None:
    """Roll three dice, and show what each placing of them would do.

    Examples:
      cyberprep empire roll --reality 4
      cyberprep empire roll 6 4 2 --reality 3 --raise 1 --lower 1
    """
    stream, typed = Stream(key_of(seed_or_fresh(seed), "empire")), " ".join(dice or ())
    faces = re.sub(r"[\s,;/]", "", typed) if dice else "".join(str(stream.between(1, 6)) for _ in range(3))
    if not re.fullmatch("[1-6]{3}", faces):
        raise UserError(f"Cannot read the dice {quoted(typed)}.", fix="Give three faces from 1 to 6, such as 6 4 2.")
    rolled = tuple(map(int, faces))
    found = placings(rolled, reality, raises, lowers, reached_two=reached_two)
    if form == "json":
        listed = [{"placed": one.placed, "adjusted": one.adjusted, **one.outcome._asdict()} for one in found]
        console.result_json({"dice": rolled, "reality": reality, "placings": listed})
        return
    console.result(f"Rolled {' '.join(faces)}, with Reality at {reality}.")
    rows = [
        [
            *(str(a) if a == b else f"{a}>{b}" for a, b in zip(one.placed, one.adjusted, strict=True)),
            _said(one.outcome, reality),
        ]
        for one in found
    ]
    console.columns([["Good", "Bad", "Reality", "Result"], *rows])


def _said(outcome: Outcome, before: int) -> str:
    reality = f"Reality falls to {outcome.reality}" if outcome.reality < before else "Reality holds"
    if outcome.reality == 1:
        reality += ", and the game ends"
    elif outcome.may_turn_up:
        reality += f", or may rise to {before + 1}"
    good = "You do it" if outcome.good_thing else "You fail"
    return f"{good}; {'the Bad Thing happens' if outcome.bad_thing else 'no Bad Thing'}; {reality}."
