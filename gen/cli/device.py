"""`device`."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Literal

import typer

from gen.cli import console
from gen.cli.options import Seed, Tables, seed_or_fresh
from gen.data import Data
from gen.games.job.device import read_device
from gen.games.job.profile import parse_security
from gen.text import capitalised, plain

_WIRELESS = {
    "open": "Wireless: anyone in radio range can try it.",
    "exploit": "Wireless only with an exploit or inside knowledge; otherwise by cable.",
    "none": "Not wireless: it takes a cable, or a hacked device wired to it.",
}
_DATA = {
    "obvious": "Holds data in plain view.",
    "hidden": "Holds hidden data: roll under skill + Intelligence to find it, once a turn.",
    "encrypted": "Holds encrypted data: roll under Security for a flaw, or copy it and crack it in 3d6 hours.",
    "hidden and encrypted": "Holds hidden, encrypted data: find it (under skill + Intelligence), then roll under "
    "Security for a flaw or crack a copy in 3d6 hours.",
    "none": "Holds no data.",
}


def device(
    code: Annotated[list[str], typer.Argument(metavar="CODE", help="A six-character code, or a device's name.")],
    *,
    skill: Annotated[int, typer.Option(min=-10, max=20, help="The hacker's skill.")] = 0,
    site_security: Annotated[str | None, typer.Option(help="What I in a code stands for, 0 to F.")] = None,
    hack: Annotated[bool, typer.Option("--hack", help="Roll the attempt.")] = False,
    form: Annotated[Literal["text", "json"], typer.Option("--format", help="Plain words, or JSON.")] = "text",
    seed: Seed = None,
    tables: Tables,
) -> None:
    """Explain a device in plain words, with its odds, or roll to hack it.

    Examples:
      cyberprep device AwB400 --skill 2
      cyberprep device mainframe --site-security 7 --hack
    """
    security = None if site_security is None else parse_security(site_security)
    facts = read_device(tables.load(), " ".join(code), skill, security, seed_or_fresh(seed) if hack else None)
    if form == "json":
        console.result_json(facts)
    else:
        for label, text in _described(facts):
            console.paragraph(plain(text), label.ljust(10))


def _described(facts: Data) -> Iterator[tuple[str, str]]:
    named = f"{facts['name']}. {capitalised(facts['does'])}. {facts['note']}" if facts["name"] else "A device profile."
    yield facts["code"], named
    if facts["needs_exploit"]:
        yield "Security", "No roll gets through. An exploit passes it, once, in one turn."
    elif facts["security"] is None:
        yield "Security", "The site's own. Add --site-security for the odds."
    else:
        target, chance, turns = (
            facts["security"] + facts["skill"],
            Fraction(facts["p_success"]),
            Fraction(facts["mean_turns"]),
        )
        yield ("Security", f"{facts['security']} (0 is hardest). At skill {facts['skill']}, roll 2d6 under {target}.")
        yield (
            "Odds",
            f"In at once {float(chance):.0%} of the time ({chance}); {float(turns):.1f} turns on average ({turns}).",
        )
    yield "Access", _WIRELESS[facts["wireless"]]
    ice = facts["ice"]
    target_of = "gear" if ice and ice["kind"] == "white" else "body"
    yield (
        "Ice",
        f"{capitalised(ice['kind'])}: goes for the hacker's {target_of}, {ice['rating']} times in 6."
        if ice
        else "None.",
    )
    yield "Data", _DATA[facts["data"]]
    yield ("Control", "Works machinery, from the turn it is taken." if facts["control"] else "Works no machinery.")
    if attempt := facts.get("hack"):
        turns_taken, held = (
            f"{attempt[key]} {word}{'' if attempt[key] == 1 else 's'}"
            for key, word in (("turns", "turn"), ("durations", "Duration"))
        )
        outcome = "booted, whatever the dice" if facts["needs_exploit"] else f"in after {turns_taken}, for {held}"
        yield "Hack", f"Rolled {' + '.join(map(str, attempt['dice']))}: {outcome}."
        if met := attempt["ice"]:
            yield (
                "Ice roll",
                f"{met['roll']}: "
                + (f"{met['name']} triggers. {met['effect']}" if met["triggered"] else "it does not trigger."),
            )
