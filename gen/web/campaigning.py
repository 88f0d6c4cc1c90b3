"""A campaign's page: looking for work, the debrief and the ledger."""

from collections.abc import Callable
from dataclasses import replace

from starlette.responses import Response

from gen import limits
from gen.campaign import answering, city, debriefing, folder, looking
from gen.campaign.events import Noted, Outcome, Rested, Spent
from gen.campaign.folder import Campaign
from gen.campaign.printing import FORMATS
from gen.campaign.telling import Teller
from gen.document.model import load
from gen.errors import UserError
from gen.files import stamp_of
from gen.games.catalogue import game_sheets
from gen.publish.output import Order
from gen.text import plain
from gen.web.asking import Asked, StaleError, done
from gen.web.shelf_pages import fields_of, options_given

_LOG_SHOWN, _NEWS_SHOWN = 40, 6
_OUTCOMES: tuple[Outcome, ...] = ("done", "failed", "abandoned")
_JOB = game_sheets()["job"]
_LOOKING = replace(_JOB, options=tuple(one for one in _JOB.options if one.name not in folder.SETTLED))


def page(asked: Asked) -> Response:
    version = stamp_of(asked.shelf.folder / folder.LOG)
    campaign = Campaign(asked.shelf.folder)
    ledger, teller = campaign.ledger, Teller(campaign.ledger, asked.shelf.library())
    job = debriefing.open_job(campaign) if ledger.job else None
    people = sorted(ledger.people.values(), key=lambda one: (not one.alive, -abs(one.standing), -one.last_met))
    return asked.page(
        "campaign",
        ledger=ledger,
        teller=teller,
        version=version,
        offer=looking.as_heard(load(campaign.path(ledger.offer.file))) if ledger.offer and not job else [],
        cast=[one for one, _ in debriefing.cast_of(job, ledger.open_job().brief).values()] if job else [],
        fee=debriefing.fee_for(job) if job else 0,
        fields=fields_of(asked, _LOOKING.options),
        factions=[(one, city.worded(ledger, one.facts.goal, one.facts.goal.text)) for one in ledger.factions.values()],
        people=people,
        news=ledger.headlines[: -_NEWS_SHOWN - 1 : -1],
        log=[*teller.log(_LOG_SHOWN)][::-1],
        formats=FORMATS,
    )


def step(asked: Asked) -> Response:
    act = _STEPS[asked.one_of("do", (*_STEPS,))]
    with folder.changing(asked.shelf.folder) as campaign:
        if asked["version"] != stamp_of(asked.shelf.folder / folder.LOG):
            raise StaleError("The campaign has moved on elsewhere, so nothing was done. It is now shown as it stands.")
        response = act(asked, campaign)
    told = "".join(plain(words) for _, _, words in Teller(campaign.ledger, asked.shelf.library()).log(last=1))
    return response or done(f"Undone: {told}" if act is _undo else told)


def _look(asked: Asked, campaign: Campaign) -> None:
    looking.look(campaign, asked.shelf.library(), options_given(asked, _LOOKING), asked["against"])


def _accept(asked: Asked, campaign: Campaign) -> Response:
    receipt = answering.accept(campaign, asked.shelf.library(), Order(("json",), "gm"))
    file = asked.shelf.folder / campaign.ledger.open_job().brief.file
    asked.served.press.reprint_soon(file, asked.shelf.style, is_new=True)
    return done(" ".join(receipt.messages), go=asked.address("sheet", asked.shelf.name_of(file)))


def _decline(asked: Asked, campaign: Campaign) -> None:
    answering.decline(campaign, asked.shelf.library())


def _report(asked: Asked, campaign: Campaign) -> None:
    told = debriefing.Debrief(
        asked.one_of("outcome", _OUTCOMES),
        asked.number("paid", 0, limits.MONEY),
        bool(asked["identified"]),
        asked["note"],
        asked.fields.getlist("helped"),
        asked.fields.getlist("harmed"),
        asked.fields.getlist("killed"),
        loose_end=" ".join(asked["loose_end"].split()) or None,
    )
    debriefing.report(campaign, asked.shelf.library(), told)


def _rest(asked: Asked, campaign: Campaign) -> None:
    campaign.record(Rested(weeks=asked.number("weeks", 1, limits.WEEKS) or 1))


def _spend(asked: Asked, campaign: Campaign) -> None:
    if (amount := asked.number("amount", -limits.MONEY, limits.MONEY)) is None:
        raise UserError("Say how much.")
    campaign.record(Spent(amount=amount, why=" ".join(asked["why"].split())))


def _note(asked: Asked, campaign: Campaign) -> None:
    if not asked["text"]:
        raise UserError("The note is empty.")
    campaign.record(Noted(text=" ".join(asked["text"].split())))


def _undo(asked: Asked, campaign: Campaign) -> None:
    answering.undo(campaign)


_STEPS: dict[str, Callable[[Asked, Campaign], Response | None]] = {
    "look": _look,
    "accept": _accept,
    "decline": _decline,
    "report": _report,
    "rest": _rest,
    "spend": _spend,
    "note": _note,
    "undo": _undo,
}
