"""Looking for work: weeks pass, factions move, and a job is rolled and then cast from the ledger."""

from copy import copy, deepcopy
from pathlib import Path

from gen.campaign import casting, city, rolling
from gen.campaign.events import Brief, Looked
from gen.campaign.folder import OFFERS, SETTLED, Campaign
from gen.campaign.ledger import Known, KnownFaction, Ledger, Played
from gen.campaign.telling import Teller
from gen.data import Data
from gen.document.model import Document, load
from gen.errors import UserError
from gen.files import write_atomically
from gen.games.catalogue import find_sheet
from gen.games.job import hiring
from gen.games.job.model import Job, read
from gen.publish import generating, recasting
from gen.tables.library import Library
from gen.tables.roller import Roller

_OF_THE_SITE = ("kind", "form", "size", "security", "owner")
_FACES = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def look(
    campaign: Campaign, library: Library, options: Data, against: str = "", picks: tuple[str, ...] = ()
) -> Document:
    ledger, sheet = campaign.ledger, find_sheet("job")
    ledger.must_be_free()
    beginning, dealer = ledger.beginning, rolling.dealer_for(ledger, library)
    seed = f"{beginning.seed}-{ledger.looks + 1}"
    roller = rolling.roller_for(seed, "look", library, dealer)
    target = casting.named(ledger, against) if against else None
    if isinstance(target, Known) and not target.alive:
        raise UserError(f"{target.name} is dead.")
    fixers = ledger.trusted_fixers
    search = hiring.look_for_work(len(fixers), roller.stream("search"))
    later = _weeks_later(ledger, search.weeks)
    moves = city.make_moves(roller, later)
    options = sheet.checked_options(options | _settled(campaign))
    cast = casting.Casting(later, roller, Teller(later, library), search, target)
    _aim(cast, options, is_free=not picks)
    visited = None if picks else _site_to_revisit(campaign, cast, options)
    if visited:
        options["patron"] = options["patron"] or str(_face(roller, "!marked", "!rumor"))
        # A crew that is known there is not asked in.
        options["shape"] = options["shape"] or roller.choose("shape", ["break-in", "extraction", "race"])
        document = visited[1]
    else:
        document = generating.generate(sheet, seed, options, library, picks, dealer)
    past = cast.past_for(read(document.data, Job), options, visited[0] if visited else None)
    document = recasting.remembering(document, seed, options | {"system": beginning.system}, library, dealer, past)
    file = f"{OFFERS}/{ledger.looks + 1:03}.json"
    offer = cast.brief(brief_of(read(document.data, Job), file))
    seen = visited[1].origins if visited else []
    dealt = rolling.dealt_in([*roller.journal.origins.values(), *(one for one in document.origins if one not in seen)])
    write_atomically(campaign.path(file), document.to_json().encode())
    campaign.record(Looked(weeks=search.weeks, offer=offer, moves=moves, dealt=dealt))
    return document


def as_heard(document: Document) -> list[str]:
    shown = generating.view_of(document, gm=False)
    return [*shown.data["offer"]] if shown else []


def brief_of(job: Job, file: str) -> Brief:
    if job.marked or not job.site:
        hunter, text = (job.marked.hunter.name, job.marked.hunt.text) if job.marked else ("", "")
        return Brief(file=file, title=job.title, kind="marked", patron=hunter, mission=text)
    brief = Brief(file=file, title=job.title, patron=job.patron.name, site=job.site.name, owner=job.site.owner)
    brief.kind, brief.mission = ("job", job.mission.text) if job.pay else ("rumour", job.site.goal.text)
    return brief


def _weeks_later(ledger: Ledger, weeks: int) -> Ledger:
    """A copy that moves can be tried on."""
    later = copy(ledger)
    later.districts, later.headlines, later.changes = deepcopy(ledger.districts), [], []
    later.factions = {
        key: KnownFaction(one.name, one.standing, one.causes, facts=copy(one.facts), letter=one.letter)
        for key, one in ledger.factions.items()
    }
    later.pass_weeks(weeks, [])
    return later


def _settled(campaign: Campaign) -> Data:
    beginning = campaign.ledger.beginning
    own = campaign.path(beginning.system) if Path(beginning.system).suffix else beginning.system
    return {"fixers": len(campaign.ledger.trusted_fixers), "monthly_spend": beginning.monthly_spend, "system": str(own)}


def _face(roller: Roller, *tags: str) -> int:
    """A d66 result, as if rolled until it had those tags."""
    table = roller.dice_table("job/patron")
    return roller.choose("dice", [face for face in _FACES if table.row_at(face).has(tags)] or _FACES)


def _aim(cast: casting.Casting, options: Data, *, is_free: bool) -> None:
    """Settles who is hiring, and for what. Left to themselves, the dice are the game's own."""
    roller, ledger, target = cast.roller, cast.ledger, cast.target
    defaults = find_sheet("job").checked_options({})
    is_free &= not target and all(value == defaults[name] for name, value in options.items() if name not in SETTLED)
    if isinstance(target, Known) and not options["mission"]:
        row = roller.given(target=target.name, site=cast.teller.say("hideaway")).draw("against", "job/past/against")
        options["mission"], options["objective"] = row.text, options["objective"] or row["objective"]
        options["objective_kind"] = options["objective_kind"] or min(row.row.tags, default=None)
    elif isinstance(target, KnownFaction) and target.facts.kinds and not options["form"]:
        options["kind"] = options["kind"] or roller.choose("against.kind", target.facts.kinds)
    if target and not options["shape"]:
        options["shape"] = roller.choose(
            "against.shape", ["break-in"] if options["mission"] else ["break-in", "event", "race"]
        )
    if options["patron"] or options["patron_name"]:
        cast.hire_by_name(options["patron_name"] or "")
        return
    face = _face(roller) if is_free else _face(roller, "!marked", "!rumor")
    tags = roller.dice_table("job/patron").row_at(face).tags
    if "marked" not in tags and ledger.cash < 0 and not ledger.refused_a_loan:
        cast.call_in_debts()
        face = _face(roller, "street", "!fixer")
    elif "fixer" in tags:
        cast.hire_a_fixer()
    elif tags.isdisjoint(("marked", "rumor")):
        face = cast.hire_again() or face
    options["patron"] = str(face)


def _site_to_revisit(campaign: Campaign, cast: casting.Casting, options: Data) -> tuple[Played, Document] | None:
    """The one that is named; or now and then any, and sooner one of the target's."""
    ledger, roller, asked = cast.ledger, cast.roller, (options["site_name"] or "").strip().casefold()
    latest = {one.brief.site.casefold(): one for one in ledger.jobs if one.brief.site}
    tags = roller.dice_table("job/patron").row_at(hiring.patron_row(roller, options["patron"], ()).face or 0).tags
    if options["patron"] and not tags.isdisjoint(("marked", "rumor")):
        return None
    if asked or any(options[name] for name in _OF_THE_SITE) or cast.target:
        chosen = latest.get(asked)
    else:
        rested = [
            key for key, one in latest.items() if one is not ledger.jobs[-1] and one.brief.owner != cast.patrons_faction
        ]
        chosen = latest[roller.choose("site", rested)] if rested and rolling.one_in(roller, "site returns") else None
    if not chosen or not campaign.path(chosen.brief.file).is_file():
        return None
    document = load(campaign.path(chosen.brief.file))
    site = read(document.data, Job).site
    return (chosen, document) if site and site.approaches else None
