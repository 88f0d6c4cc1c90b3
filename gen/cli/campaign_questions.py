"""The debrief, as questions."""

from collections.abc import Callable
from typing import TypeVar

import typer

from gen.campaign import casting, debriefing
from gen.campaign.debriefing import Debrief
from gen.campaign.events import Outcome
from gen.campaign.folder import Campaign
from gen.cli import console
from gen.cli.campaign_options import words
from gen.errors import UserError

T = TypeVar("T")
_OUTCOMES: tuple[Outcome, ...] = ("done", "failed", "abandoned")


def ask(campaign: Campaign) -> Debrief:
    job = debriefing.open_job(campaign)
    cast = debriefing.cast_of(job, campaign.ledger.open_job().brief)
    numbered = {str(number): name for number, name in enumerate(cast, 1)}

    def people(typed: str) -> list[str]:
        parts = (
            typed.replace(",", " ").split() if typed.replace(",", "").replace(" ", "").isdecimal() else typed.split(",")
        )
        known = [*cast, *casting.all_names(campaign.ledger)]
        return [numbered.get(part.strip()) or casting.meant(part, known) for part in parts if part.strip()]

    outcome = _answer(f"Was “{job.title}” done, failed or abandoned?", _outcome, "done")
    paid = _answer("How much did the crew keep?", _money, f"{debriefing.fee_for(job) if outcome == 'done' else 0:,}")
    identified = typer.confirm("Does anybody know who did it?", default=False)
    console.columns((number, name, cast[name][0].role) for number, name in numbered.items())
    helped, harmed, killed = (_answer(f"Whom did they {deed}?", people, "") for deed in ("help", "harm", "kill"))
    return Debrief(outcome, paid, identified, _answer("What happened, in a line?", words, ""), helped, harmed, killed)


def _answer(question: str, read: Callable[[str], T], usual: str) -> T:
    while True:
        try:
            return read(typer.prompt(question, default=usual, show_default=bool(usual), prompt_suffix=" "))
        except UserError as error:
            console.message(str(error))


def _outcome(typed: str) -> Outcome:
    for outcome in (one for one in _OUTCOMES if typed.strip() and one.startswith(typed.strip().lower())):
        return outcome
    raise UserError("Type done, failed or abandoned.")


def _money(typed: str) -> int:
    if not (digits := typed.replace(",", "").replace(" ", "")).isdecimal() or len(digits) > 12:
        raise UserError("Type a whole number.")
    return int(digits)
