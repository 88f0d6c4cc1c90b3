"""Turning what the game master says happened into a line of the log."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gen.campaign import casting, rolling
from gen.campaign.answering import job_in, with_names_of
from gen.campaign.events import Brief, Outcome, Person, Reported
from gen.campaign.folder import Campaign
from gen.campaign.ledger import Ledger
from gen.document.model import load
from gen.errors import UserError
from gen.games.job import model
from gen.games.job.model import Job
from gen.games.job.story import PREMISE
from gen.games.stored import saved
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
    loose_end: str | None = None  # In place of what the sheet said would follow.


def open_job(campaign: Campaign) -> Job:
    """As its file now has it."""
    file = campaign.path(campaign.ledger.open_job().brief.file)
    return job_in(load(file), file)


def fee_for(job: Job) -> int:
    return job.pay.offered - job.pay.fixer_cut if job.pay else job.resale or 0


def cast_of(job: Job, brief: Brief) -> dict[str, tuple[Person, bool]]:
    """By name, each with whether the story brought the crew to them."""
    if job.marked:
        hunter, informer = _for_ledger(job.marked.hunter, "bounty hunter"), _for_ledger(job.marked.informer, "")
        hunter.part = "hunter"
        return {one.name: (one, True) for one in (hunter, informer)}
    patron = Person(name=job.patron.name, role=job.patron.role, manner=job.patron.manner, faction=brief.sponsor)
    patron.part, patron.dice = "lender" if brief.kind == "loan" else "patron", job.patron.roll if job.pay else 0
    patron.alignment = saved(job.patron.alignment)
    cast = {patron.name: (patron, True)}
    for who in job.site.everyone if job.site else ():
        person = _for_ledger(who, "head guard")
        person.role = re.sub(r"(the )?patron’s", lambda _: f"{patron.name}’s", person.role)
        person.faction = "" if who.source else brief.owner
        cast[who.name] = (person, who.source in (PREMISE, "past"))
    return cast


def _for_ledger(who: model.Person, usual_role: str) -> Person:
    numbers = {name: value for name in model.Fighter.__struct_fields__ if (value := getattr(who, name))}
    return Person(name=who.name, role=who.role or usual_role, alignment=saved(who.alignment), numbers=numbers)


def report(campaign: Campaign, library: Library, told: Debrief) -> None:
    ledger, brief, job = campaign.ledger, campaign.ledger.open_job().brief, open_job(campaign)
    cast, done = cast_of(job, brief), told.outcome == "done"
    deeds = [_names(typed, cast, ledger) for typed in (told.helped, told.harmed, told.killed)]
    helped, harmed, killed = map(list, deeds)
    paid = told.paid if told.paid is not None else fee_for(job) if done and not job.betrayal else 0
    event = Reported(outcome=told.outcome, paid=paid, identified=told.identified, note=" ".join(told.note.split()))
    event.helped, event.harmed, event.killed = helped, [name for name in harmed if name not in killed], killed
    said = {name: remark for deed in deeds for name, remark in deed.items()}
    noted = [name for name in said if len(said) == 1 or casting.is_named_in(event.note, name)]
    event.remarks = {
        name: remark or event.note for name, remark in said.items() if remark or (event.note and name in noted)
    }
    event.met = [person for name, (person, met) in cast.items() if met or name in (*helped, *harmed, *killed)]
    if job.site:
        event.patron, event.cheated = job.patron.name, bool(job.betrayal) and done and paid < fee_for(job)
        event.hostile = job.site.shape not in _FRIENDLY_SHAPES
        aftermath = {"done": job.site.aftermath.done, "failed": job.site.aftermath.failed}.get(told.outcome, "")
        dead = [*killed, *(one.name for one in ledger.people.values() if not one.alive)]
        event.aftermath = "" if event.cheated or any(name in aftermath for name in dead) else aftermath
        roller = rolling.roller_for(
            ledger.beginning.seed, f"report {len(ledger.jobs)}", library, rolling.dealer_for(ledger, library)
        )
        event.headlines = _headlines(with_names_of(roller, brief), event)
        event.noticed_by = _impressed(roller, ledger, event) if done and not told.identified else ""
        event.dealt = rolling.dealt_in(roller.journal.origins.values())
    if told.loose_end is not None:
        event.aftermath = told.loose_end
    campaign.record(event)


def _names(typed: Sequence[str], cast: dict[str, tuple[Person, bool]], ledger: Ledger) -> dict[str, str]:
    """Each with whatever followed a colon. Words that fit somebody in the job mean them, before anyone else."""
    everyone, found = [*cast, *casting.all_names(ledger)], {}
    for one in typed:
        name, _, remark = (one, "", "") if one in everyone else one.partition(":")
        if member := casting.in_crew(ledger, name):
            raise UserError(f"{member} is one of the crew.", fix="Record a death with 'campaign amend --dead'.")
        is_whole = any(name.strip().casefold() == other.casefold() for other in everyone)
        try:
            found[casting.meant(name, everyone if is_whole else [*cast])] = remark.strip()
        except UserError:
            found[casting.meant(name, everyone)] = remark.strip()
    return found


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
