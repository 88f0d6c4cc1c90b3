"""`campaign`: the commands that move it on."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gen import limits
from gen.campaign import folder
from gen.campaign.folder import Campaign
from gen.cli import console
from gen.cli.campaign_options import Where, latest, money, words
from gen.cli.menu import Commands, command, lazily
from gen.cli.options import Seed, Tables, seed_or_fresh
from gen.cli.printing import Look, Printing
from gen.cli.sheets import Picks, options_of
from gen.errors import UserError
from gen.games.catalogue import find_sheet
from gen.text import plain

_JOB = find_sheet("job")
_JobOptions: Any = options_of(
    replace(_JOB, options=tuple(one for one in _JOB.options if one.name not in folder.SETTLED))
)
Names = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="Repeatable. 'Roy: you broke his jaw' says how.", show_default=False),
]


def overview(context: typer.Context) -> None:
    """Run a campaign that remembers: a city, its factions, and whoever the crew has crossed.

    Examples:
      cyberprep campaign new thursdays --seed 7
      cyberprep campaign look --dir thursdays
    """
    console.result(context.get_help())


def group() -> Any:
    steps = {name: f"campaign:{name}" for name in ("new", "look", "accept", "decline", "report")}
    steps |= {name: f"campaign_facts:{name}" for name in ("rest", "spend", "note", "add", "amend", "undo")}
    steps |= {name: f"campaign_reading:{name}" for name in ("status", "log", "why", "book")}
    return command("campaign", overview, Commands(lazily(**steps)))


def new(
    where: Annotated[Path, typer.Argument(metavar="DIR", help="A folder to keep it in.", show_default=False)],
    *,
    seed: Seed = None,
    cash: Annotated[
        int | None,
        typer.Option(parser=money(-limits.MONEY), help="What the crew has.  [default: two months’ worth]"),
    ] = None,
    monthly_spend: Annotated[int, typer.Option(parser=money(1, 10**9), help="What the crew spends in a month.")] = 2500,
    system: Annotated[str, typer.Option(help="2d6, d20, percentile, neutral, or a YAML file of your own.")] = "2d6",
    tables: Tables,
) -> None:
    """Found a city, with districts, factions, fixers and haunts.

    Examples:
      cyberprep campaign new thursdays
      cyberprep campaign new thursdays --seed 7 --cash 4000 --system d20
    """
    from gen.campaign import city, rolling
    from gen.games.job.systems import system_named

    seed, library = seed_or_fresh(seed), tables.load()
    roller = rolling.roller_for(seed, "new", library)
    rules = system_named(roller, system)
    beginning = city.found(roller, seed, 2 * monthly_spend if cash is None else cash, monthly_spend)
    beginning.dealt = rolling.dealt_in(roller.journal.origins.values())
    own = {"system.yaml": Path(system).read_bytes()} if Path(system).is_file() else {}
    beginning.system, beginning.currency = next(iter(own), rules.name), rules.words.get("currency", "credits")
    folder.begin(where, beginning, own)
    console.paragraph(plain(f"{beginning.city}. {beginning.about}"))
    console.message(f"Seed {seed}. In {where}, run 'cyberprep campaign book' to see it, and 'campaign look' for work.")


def look(
    *,
    against: Annotated[str | None, typer.Option(metavar="NAME", help="Aim it at a known person or faction.")] = None,
    options: _JobOptions,
    pick: Picks = None,
    where: Where,
) -> None:
    """Pass weeks until there is an offer, and print it. It takes the options of 'job'.

    Examples:
      cyberprep campaign look
      cyberprep campaign look --against "Ines Roy"
    """
    from gen.campaign import looking

    with folder.changing(where.folder) as campaign:
        ledger = campaign.ledger
        document = looking.look(campaign, where.library, options.values, against or "", tuple(pick or ()))
    console.result("THE NEWS")
    for move in getattr(ledger.history[-1][1], "moves", ()):
        console.paragraph(plain(move.headline) + (" The map has changed." if move.next_goal else ""), "* ")
    for line in (document.title.upper(), *looking.as_heard(document)):
        console.result()
        console.paragraph(plain(line))
    choice = "campaign accept" + ("" if ledger.offer and ledger.offer.kind == "marked" else ", or campaign decline")
    console.message(f"\nWeek {ledger.week}, with {ledger.cash:,} {ledger.beginning.currency}. Next: {choice}.")


def accept(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Any saved job, in place of an offer.")] = None,
    *,
    printing: Printing,
    look: Look,
    where: Where,
) -> None:
    """Take the offer, and write the job into the campaign's jobs folder.

    Examples:
      cyberprep campaign accept --open
      cyberprep campaign accept ../out/job-7.json
    """
    from gen.campaign import answering

    if printing.out:
        raise typer.BadParameter("a job is kept with its campaign; 'render' prints it elsewhere.", param_hint="--out")
    with folder.changing(where.folder) as campaign:
        receipt = answering.accept(campaign, where.library, printing.order(where.style(look)), file)
    printing.report(receipt)


def decline(*, where: Where) -> None:
    """Turn the offer down. Somebody else may take it.

    Examples:
      cyberprep campaign decline
    """
    from gen.campaign import answering

    with folder.changing(where.folder) as campaign:
        answering.decline(campaign, where.library)
    latest(campaign, where)


def report(
    *,
    outcome: Annotated[
        Literal["done", "failed", "abandoned"] | None, typer.Option(case_sensitive=False, help="[default: done]")
    ] = None,
    paid: Annotated[
        int | None,
        typer.Option(parser=money(0), help="What the crew kept.  [default: what was agreed, if it was done]"),
    ] = None,
    identified: Annotated[bool, typer.Option("--identified", help="Somebody knows who did it.")] = False,
    note: Annotated[str | None, typer.Option(help="What happened, in a line. The players’ book has it too.")] = None,
    helped: Names = None,
    harmed: Names = None,
    killed: Names = None,
    loose_end: Annotated[
        str | None, typer.Option(help="What is left open, in place of what the sheet said; '' for nothing.")
    ] = None,
    where: Where,
) -> None:
    """Debrief the open job. With no options, it asks.

    Examples:
      cyberprep campaign report
      cyberprep campaign report --outcome done --harmed Roy --note "You left her in the freezer."
    """
    from gen.campaign import debriefing
    from gen.cli.campaign_questions import ask

    helps, harms, kills = (tuple(map(words, names or ())) for names in (helped, harmed, killed))
    left_open, asked_about = loose_end and words(loose_end), None
    told = debriefing.Debrief(outcome or "done", paid, identified, words(note or ""), helps, harms, kills, left_open)
    if not outcome and told == debriefing.Debrief():
        unlocked = Campaign(where.folder)
        asked_about = unlocked.ledger.open_job().brief.file
        if not _is_a_terminal():
            raise UserError("There is no terminal to ask in.", fix="Give --outcome done, failed or abandoned.")
        told = ask(unlocked)
    with folder.changing(where.folder) as campaign:
        if asked_about not in (None, campaign.ledger.open_job().brief.file):
            raise UserError("Another job has been opened since the questions began.")
        debriefing.report(campaign, where.library, told)
    latest(campaign, where)


def _is_a_terminal() -> bool:
    return sys.stdin.isatty()
