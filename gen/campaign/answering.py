"""Accepting and declining work, and taking a step back."""

from pathlib import Path

from msgspec.structs import replace

from gen.campaign import city, rolling
from gen.campaign.events import Accepted, Brief, Declined, Renamed
from gen.campaign.folder import JOBS, Campaign
from gen.campaign.ledger import Ledger
from gen.campaign.looking import brief_of
from gen.document.model import Document, load
from gen.errors import Place, UserError
from gen.games.job.model import Job, read
from gen.games.job.remembering import everyone_in
from gen.publish import earlier_copies, output, revising, saving
from gen.publish.generating import blaming_hand_edits
from gen.tables.library import Library
from gen.tables.roller import Roller
from gen.text import slug


def job_in(document: Document, file: Path) -> Job:
    if document.sheet != "job" or document.definition:
        raise UserError(f"This is a {document.sheet} sheet, not a job.", Place(str(file)))
    with blaming_hand_edits(document):
        return read(document.data, Job)


def accept(campaign: Campaign, library: Library, order: output.Order, own: Path | None = None) -> output.Receipt:
    """The job's files are written first, and count for nothing until the log has its line."""
    ledger = campaign.ledger
    if own:
        ledger.must_be_free()
    offer = None if own else ledger.waiting_offer()
    source = own or campaign.path(offer.file if offer else "")
    document, messages = _without_the_dead(load(source), source, ledger, library)
    job = job_in(document, source)
    stem = f"{len(ledger.jobs) + 1:03}-{slug(job.title)[:40] or 'job'}"
    brief = brief_of(job, f"{JOBS}/{stem}.json")
    if offer:
        brief = replace(offer, file=brief.file, patron=brief.patron)
    roller = rolling.roller_for(ledger.beginning.seed, f"accept {len(ledger.jobs)}", library)
    event = Accepted(job=brief, cast=[who.name for who in everyone_in(job)])
    if own:
        event.dealt = rolling.dealt_in(document.origins)
        brief.district = roller.choose("district", [*ledger.districts]) if brief.site else ""
    if brief.owner and brief.owner.casefold() not in ledger.factions:
        event.faction = city.newcomer(roller, ledger, brief.owner)
    copies = output.Order(tuple(form for form in order.formats if form != "json"), order.audience, order.style)
    files = output.files_for(document, copies, stem)
    files.contents[f"{stem}.json"] = document.to_json().encode()
    receipt = output.store(files, campaign.folder / JOBS)
    campaign.record(event)
    receipt.messages += messages
    return receipt


def _without_the_dead(document: Document, file: Path, ledger: Ledger, library: Library) -> tuple[Document, list[str]]:
    dead = [
        who
        for who in everyone_in(job_in(document, file))
        if not getattr(ledger.people.get(who.name.casefold()), "alive", True)
    ]
    for who in dead:
        document = revising.reroll(document, [f"{who.id}.name"], library, rolling.dealer_for(ledger, library))
    return document, [f"{who.name} is dead, so somebody else has that part." for who in dead]


def decline(campaign: Campaign, library: Library) -> None:
    ledger, offer = campaign.ledger, campaign.ledger.waiting_offer()
    roller = rolling.roller_for(ledger.beginning.seed, f"decline {ledger.looks}", library)
    event = Declined()
    if offer.site and rolling.one_in(roller, "job taken"):
        named = with_names_of(roller, offer).given(crew=roller.text("crew", "campaign/rival-crew"))
        event.headline = named.text("news", "campaign/news/taken")
    campaign.record(event)


def with_names_of(roller: Roller, brief: Brief) -> Roller:
    return roller.given(site=brief.site, owner=brief.owner, district=brief.district)


def undo(campaign: Campaign) -> Path | None:
    """Returns where a job's files have been set aside, if any have."""
    if not campaign.ledger.history:
        raise UserError("There is nothing to undo.")
    _, event = campaign.ledger.history[-1]
    files: list[Path] = []
    if isinstance(event, Accepted):
        files = _files_of(campaign.path(event.job.file))
    elif isinstance(event, Renamed) and (file := campaign.path(event.file)).is_file():
        document = load(file)
        if any((who.id, who.name) == (event.entity, event.new) for who in everyone_in(job_in(document, file))):
            saving.save(file, revising.edit(document, f"{event.entity}.name", event.old))
    campaign.take_back()
    return campaign.set_aside(files) if files else None


def _files_of(file: Path) -> list[Path]:
    """With the players' copies, which have a name of their own."""
    try:
        ending = earlier_copies.players_ending(load(file).code)
    except UserError:
        ending = file.name
    return [one for one in sorted(file.parent.glob("*")) if one.name.startswith(f"{file.stem}.") or ending in one.name]


def renames_in(campaign: Campaign, file: Path, before: Document, after: Document, *, undoing: bool) -> list[Renamed]:
    """Those in a change to one of its jobs. Undoing a reroll renames nobody."""
    name = f"{JOBS}/{file.resolve().name}"
    if after.sheet != "job" or all(one.brief.file != name for one in campaign.ledger.jobs):
        return []
    was = {who.id: who.name for who in everyone_in(job_in(before, file))}
    renames = [
        Renamed(old=was[who.id], new=who.name, file=name, entity=who.id)
        for who in everyone_in(job_in(after, file))
        if was.get(who.id, who.name) != who.name
    ]
    logged = [{old, new} for old, new in campaign.ledger.renames]
    renames = [one for one in renames if not undoing or {one.old, one.new} in logged]
    for rename in renames:
        campaign.ledger.must_be_new(rename.new, rename.old)
    return renames
