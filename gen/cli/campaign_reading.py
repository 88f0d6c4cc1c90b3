"""`campaign`: where things stand, what happened, and the book."""

from typing import Annotated, Literal

import typer

from gen.campaign import city
from gen.campaign.folder import Campaign
from gen.campaign.ledger import Known, Ledger
from gen.campaign.telling import Teller
from gen.cli import console
from gen.cli.campaign_options import Where
from gen.cli.printing import Look, Printing
from gen.text import listed, plain

Form = Annotated[Literal["text", "json"], typer.Option("--format", help="Plain words, or JSON.")]
_PEOPLE_SHOWN = 12


def status(*, form: Form = "text", where: Where) -> None:
    """Where things stand.

    Examples:
      cyberprep campaign status
      cyberprep campaign status --format json
    """
    ledger = Campaign(where.folder).ledger
    if form == "json":
        console.result_json(_as_data(ledger))
        return
    teller, beginning = Teller(ledger, where.library), ledger.beginning
    console.result(
        f"{beginning.city}, week {ledger.week}. {ledger.cash:,} {beginning.currency}; wanted {ledger.wanted}."
    )
    if job := ledger.job:
        console.result(f"Open: {plain(job.brief.title)}, in {job.brief.file}. Next: campaign report.")
    else:
        console.result(f"Offered: {plain(ledger.offer.title)}." if ledger.offer else "No offer. Next: campaign look.")
    console.result()
    console.columns(
        (
            one.name,
            teller.standing(one.standing),
            f"{one.facts.clock}/{beginning.figures.clock}",
            city.worded(ledger, one.facts.goal, one.facts.goal.text),
        )
        for one in ledger.factions.values()
    )
    console.result()
    people = [one for one in ledger.people.values() if one.alive and (one.standing or one.facts.part == "fixer")]
    people.sort(key=lambda one: (-abs(one.standing), -one.last_met))
    console.columns((one.name, teller.standing(one.standing), plain(one.facts.role)) for one in people[:_PEOPLE_SHOWN])
    if more := people[_PEOPLE_SHOWN:]:
        console.result(f"And {len(more)} more, who are in the book.")


def _as_data(ledger: Ledger) -> dict[str, object]:
    return {
        "week": ledger.week,
        "cash": ledger.cash,
        "monthly_spend": ledger.beginning.monthly_spend,
        "wanted": ledger.wanted,
        "job": ledger.job.brief.file if ledger.job else None,
        "offer": ledger.offer.title if ledger.offer else None,
        "jobs": [
            {"file": one.brief.file, "outcome": one.report.outcome if one.report else None} for one in ledger.jobs
        ],
        "people": [{"name": one.name, "standing": one.standing, "alive": one.alive} for one in ledger.people.values()],
        "factions": [
            {"name": one.name, "standing": one.standing, "clock": one.facts.clock} for one in ledger.factions.values()
        ],
        "districts": [{"name": one.name, "heat": one.heat, "holder": one.holder} for one in ledger.districts.values()],
        "crew": [one.name for one in ledger.crew],
    }


def log(*, where: Where) -> None:
    """What has happened, a step to a line.

    Examples:
      cyberprep campaign log
    """
    for week, _, told in Teller(Campaign(where.folder).ledger, where.library).log():
        console.paragraph(plain(told), f"Week {week}".ljust(10))


def why(name: Annotated[str, typer.Argument(metavar="NAME", show_default=False)], *, where: Where) -> None:
    """Why a person or a faction feels as they do.

    Examples:
      cyberprep campaign why Roy
    """
    from gen.campaign import casting

    ledger = Campaign(where.folder).ledger
    party, teller = casting.named(ledger, name), Teller(ledger, where.library)
    is_dead = isinstance(party, Known) and not party.alive
    console.result(f"{party.name}: {'dead' if is_dead else teller.standing(party.standing)}")
    for cause in party.causes:
        console.paragraph(plain(teller.cause(cause)), f"{f'{cause.change:+}' if cause.change else '':>4}  ")
    if not party.causes:
        console.result(teller.say("nothing yet"))


def book(*, printing: Printing, look: Look, where: Where) -> None:
    """Print the gazetteer, who is who, the web of loyalties and the story so far; and a copy for the players.

    Examples:
      cyberprep campaign book --open
      cyberprep campaign book --for players --format pdf
    """
    from gen.campaign.printing import FORMATS, files_of_book
    from gen.files import write_atomically
    from gen.publish.output import Order, Receipt

    formats = printing.formats if printing.formats_given else ("pdf", "html")
    if not {*formats} <= {*FORMATS}:
        raise typer.BadParameter(f"a campaign's book is {listed(FORMATS, 'or')}.", param_hint="--format")
    order = Order(formats, printing.audience, where.style(look))
    files = files_of_book(Campaign(where.folder), where.library, order)
    if printing.piped:
        console.result_bytes(next(iter(files.values())))
        return
    paths = {(printing.out or where.folder) / name: content for name, content in files.items()}
    for path, content in paths.items():
        write_atomically(path, content)
    printing.report(Receipt([*paths]))
