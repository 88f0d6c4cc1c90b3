"""Changing a saved document, which may be one of a campaign's jobs."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gen.document.model import Document
from gen.errors import Place, UserError
from gen.publish import output, revising, saving
from gen.render.style import Style
from gen.tables.library import Library

if TYPE_CHECKING:
    from gen.campaign.events import Renamed
    from gen.campaign.folder import Campaign


@dataclass
class Change:
    """Each way of changing it gives the new document, for the caller to save."""

    file: Path
    before: Document
    style: Style
    campaign: "Campaign | None"
    renames: Sequence["Renamed"] = ()

    def reroll(self, parts: Sequence[str], library: Library) -> Document:
        dealer = None
        if self.campaign:
            from gen.campaign.rolling import dealer_for

            dealer = dealer_for(self.campaign.ledger, library)
        return revising.reroll(self._whole(), parts, library, dealer)

    def edit(self, part: str, text: str) -> Document:
        return self._noting_renames(revising.edit(self._whole(), part, text), undoing=False)

    def undo(self, steps: int | None) -> Document:
        return self._noting_renames(revising.undo(self.before, steps), undoing=True)

    def _whole(self) -> Document:
        """A file that hand edits have broken is refused before any change is built on it."""
        if self.before.hand_edited:
            try:
                output.files_for(self.before, output.Order(("html",), style=self.style))
            except UserError as error:
                raise error.at(Place(str(self.file))) from None
        return self.before

    def _noting_renames(self, after: Document, *, undoing: bool) -> Document:
        if self.campaign:
            from gen.campaign.answering import renames_in

            self.renames = renames_in(self.campaign, self.file, self.before, after, undoing=undoing)
        return after


@contextmanager
def changing(file: Path, style: Style) -> Iterator[Change]:
    """Nothing else can change it meanwhile. Renames are logged once the caller has saved it."""
    with _campaign_of(file) as campaign, saving.changing(file) as document:
        yield (change := Change(file, document, style, campaign))
        if campaign:
            for rename in change.renames:
                campaign.record(rename)


def _campaign_of(file: Path) -> AbstractContextManager["Campaign | None"]:
    if file.resolve().parent.name != "jobs":
        return nullcontext()
    from gen.campaign import folder

    return folder.changing(found) if (found := folder.holding(file)) else nullcontext()
