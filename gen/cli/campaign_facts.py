"""`campaign`: time, money and the game master's own facts."""

from typing import Annotated, Literal

import typer

from gen import limits
from gen.campaign import folder
from gen.campaign.events import Added, Amended, AnyEvent, Noted, Person, Rested, Spent
from gen.cli import console
from gen.cli.campaign_options import Where, latest, money, words
from gen.errors import UserError
from gen.text import sentence

Name = Annotated[str, typer.Argument(metavar="NAME", show_default=False)]
Standing = Annotated[int | None, typer.Option(min=-3, max=3, help="From -3, a sworn enemy, to 3.", show_default=False)]


def _record(where: Where, event: AnyEvent) -> None:
    with folder.changing(where.folder) as campaign:
        campaign.record(event)
    latest(campaign, where)


def _some(typed: str, what: str) -> str:
    if not words(typed):
        raise UserError(f"The {what} is empty.")
    return words(typed)


def rest(weeks: Annotated[int, typer.Argument(metavar="WEEKS", min=1, max=limits.WEEKS)], *, where: Where) -> None:
    """Lie low. Each week costs its keep, and takes 1 off how wanted the crew is.

    Examples:
      cyberprep campaign rest 2
    """
    _record(where, Rested(weeks=weeks))


def spend(
    amount: Annotated[int, typer.Argument(metavar="AMOUNT", parser=money(-limits.MONEY))],
    why: Annotated[str, typer.Argument(metavar="[WHY]", show_default=False)] = "",
    *,
    where: Where,
) -> None:
    """Take money from the crew. A negative amount, after --, is a windfall.

    Examples:
      cyberprep campaign spend 1200 "a second-hand van"
      cyberprep campaign spend -- -500 "sold the drone"
    """
    _record(where, Spent(amount=amount, why=words(why)))


def note(text: Annotated[str, typer.Argument(metavar="TEXT", show_default=False)], *, where: Where) -> None:
    """Put a fact of your own in the log. The players’ book leaves it out.

    Examples:
      cyberprep campaign note "The van is registered to a dead man."
    """
    _record(where, Noted(text=_some(text, "note")))


def add(
    kind: Annotated[Literal["person", "faction", "crew"], typer.Argument(case_sensitive=False, show_default=False)],
    name: Name,
    *,
    about: Annotated[str, typer.Option(help="What they are, such as 'back-street surgeon'.", show_default=False)] = "",
    standing: Standing = None,
    faction: Annotated[str | None, typer.Option(metavar="NAME", help="The one that a person belongs to.")] = None,
    where: Where,
) -> None:
    """Bring in a person, a faction or a member of the crew.

    Examples:
      cyberprep campaign add crew Moth --about hacker
      cyberprep campaign add person "Ines Roy" --about "back-street surgeon" --standing 2
    """
    from gen.campaign import casting, city, rolling

    name, about = _some(name, "name"), words(about)
    with folder.changing(where.folder) as campaign:
        ledger, person = campaign.ledger, Person(name=name, role=about, standing=standing or 0)
        if faction:
            person.faction = casting.meant(faction, [one.name for one in ledger.factions.values()])
        event = Added(crew=person) if kind == "crew" else Added(person=person)
        if kind == "faction":
            roller = rolling.roller_for(ledger.beginning.seed, f"add {name}", where.library)
            event = Added(faction=(new := city.newcomer(roller, ledger, name)))
            new.about, new.standing = sentence(about), standing or 0
        campaign.record(event)
    latest(campaign, where)


def amend(
    name: Name,
    *,
    standing: Standing = None,
    alive: Annotated[bool | None, typer.Option("--alive/--dead", help="Correct a death.", show_default=False)] = None,
    why: Annotated[str, typer.Option("--why", "--note", help="The reason, for you alone.", show_default=False)] = "",
    secret: Annotated[bool, typer.Option("--secret", help="Keep it out of the players’ book.")] = False,
    where: Where,
) -> None:
    """Correct a standing or a death.

    Examples:
      cyberprep campaign amend Roy --standing -1 --why "You missed her wedding."
      cyberprep campaign amend Roy --alive
    """
    from gen.campaign import casting

    if standing is None and alive is None:
        raise UserError("There is nothing to amend.", fix="Give --standing, --alive or --dead.")
    with folder.changing(where.folder) as campaign:
        meant = casting.in_crew(campaign.ledger, name) or casting.named(campaign.ledger, name).name
        campaign.record(Amended(name=meant, standing=standing, alive=alive, secret=secret, why=words(why)))
    latest(campaign, where)


def undo(*, where: Where) -> None:
    """Take back the last step, as often as you like. A job’s files are set aside, not deleted.

    Examples:
      cyberprep campaign undo
    """
    from gen.campaign import answering

    with folder.changing(where.folder) as campaign:
        kept = answering.undo(campaign)
    latest(campaign, where, "Undone: ")
    if kept:
        console.message(f"Its files are now in {kept}.")
