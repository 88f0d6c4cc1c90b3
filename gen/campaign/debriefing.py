"""Turning what the game master says happened into a line of the log."""

from collections.abc import Sequence
from typing import NamedTuple

from gen.campaign import casting, rolling
from gen.campaign.answering import job_in, with_names_of
from gen.campaign.events import Brief, Outcome, Person, Reported
from gen.campaign.folder import Campaign
from gen.campaign.ledger import Ledger
from gen.document.model import load
from gen.games.job.model import Job
from gen.games.job.story import PREMISE
from gen.tables.library import Library
from gen.tables.roller import Roller

_FRIENDLY_SHAPES = ("siege", "exchange")


class Debrief(NamedTuple):
    outcome: Outcome = "done"
    paid: int | None = None  # What the crew kept. By default, what was agreed.
    identified: bool = False
    note: str = ""
    helped: Sequence[str] = ()
    harmed: Sequence[str] = ()
    killed: Sequence[str] = ()


def open_job(campaign: Campaign) -> Job:
    """As its file now has it."""
    file = campaign.path(campaign.ledger.open_job().brief.file)
    return job_in(load(file), file)


def fee_for(job: Job) -> int:
    return job.pay.offered - job.pay.fixer_cut if job.pay else job.resale or 0


def cast_of(job: Job, brief: Brief) -> dict[str, tuple[Person, bool]]:
    """By name, each with whether the crew must have met them."""
    if job.marked:
        hunter, informer = job.marked.hunter, job.marked.informer
        people = [
            Person(name=hunter.name, role=hunter.role or "bounty hunter", part="hunter"),
            Person(name=informer.name, role=informer.role),
        ]
        return {one.name: (one, True) for one in people}
    patron = Person(name=job.patron.name, role=job.patron.role, manner=job.patron.manner, faction=brief.sponsor)
    patron.part, patron.dice = "lender" if brief.kind == "loan" else "patron", job.patron.roll if job.pay else 0
    cast = {patron.name: (patron, True)}
    for who in job.site.everyone if job.site else ():
        person = Person(name=who.name, role=who.role or "head guard", faction="" if who.source else brief.owner)
        cast[who.name] = (person, who.source in (PREMISE, "past"))
    return cast


def report(campaign: Campaign, library: Library, told: Debrief) -> None:
    ledger, brief, job = campaign.ledger, campaign.ledger.open_job().brief, open_job(campaign)
    cast, done = cast_of(job, brief), told.outcome == "done"
    helped, harmed, killed = (_names(typed, cast, ledger) for typed in (told.helped, told.harmed, told.killed))
    paid = told.paid if told.paid is not None else fee_for(job) if done and not job.betrayal else 0
    event = Reported(outcome=told.outcome, paid=paid, identified=told.identified, note=" ".join(told.note.split()))
    event.helped, event.harmed, event.killed = helped, [name for name in harmed if name not in killed], killed
    event.met = [person for name, (person, met) in cast.items() if met or name in (*helped, *harmed, *killed)]
    if job.site:
        event.patron, event.cheated = job.patron.name, bool(job.betrayal) and done and paid < fee_for(job)
        event.hostile = job.site.shape not in _FRIENDLY_SHAPES
        aftermath = job.site.aftermath.done if done else job.site.aftermath.failed
        dead = [*killed, *(one.name for one in ledger.people.values() if not one.alive)]
        event.aftermath = "" if any(name in aftermath for name in dead) else aftermath
        roller = rolling.roller_for(
            ledger.beginning.seed, f"report {len(ledger.jobs)}", library, rolling.dealer_for(ledger, library)
        )
        event.headlines = _headlines(with_names_of(roller, brief), event)
        event.noticed_by = _impressed(roller, ledger, event) if done and not told.identified else ""
        event.dealt = rolling.dealt_in(roller.journal.origins.values())
    campaign.record(event)


def _names(typed: Sequence[str], cast: dict[str, tuple[Person, bool]], ledger: Ledger) -> list[str]:
    """A word that somebody in the job has means them, before anyone else."""
    everyone = [*cast, *casting.all_names(ledger)]

    def pool(name: str) -> list[str]:
        is_whole = any(name.casefold() == other.casefold() for other in everyone)
        return (
            [*cast] if not is_whole and any(name.casefold() in other.casefold().split() for other in cast) else everyone
        )

    return [*dict.fromkeys(casting.meant(name, pool(name.strip())) for name in typed)]


def _headlines(roller: Roller, event: Reported) -> list[str]:
    headlines = [roller.text("news", f"campaign/news/{event.outcome}")]
    if event.identified:
        headlines.append(roller.text("identified", "campaign/news/identified"))
    return headlines + [
        roller.given(who=name).text(f"killed.{n}", "campaign/news/killed") for n, name in enumerate(event.killed)
    ]


def _impressed(roller: Roller, ledger: Ledger, event: Reported) -> str:
    """Clean work wins a fixer over: the first at once, and each after that half as readily."""
    trusted, busy = ledger.trusted_fixers, (event.patron, *event.killed, *event.harmed)
    others = [
        one.name for one in ledger.people.values() if one.facts.part == "fixer" and one.alive and not one.standing
    ]
    others = [name for name in others if name not in busy]
    return roller.choose("fixer", others) if others and roller.stream("noticed").chance(1, 2 ** len(trusted)) else ""
