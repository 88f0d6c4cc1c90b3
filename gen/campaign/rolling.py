"""A campaign's dice and decks, which carry on from one step to the next."""

from collections.abc import Iterable

from gen.campaign.ledger import Ledger
from gen.tables.dealing import Dealer
from gen.tables.library import Library
from gen.tables.roller import Journal, Memory, Origin, Roller

_KEPT = ("job/premise", "job/twist", "names/person", "job/marked", "job/past/", "campaign/")
_ENOUGH = 60  # Characters, to tell a row by.


def dealer_for(ledger: Ledger, library: Library) -> Dealer:
    """A table that has been through once is shuffled again."""
    dealer = Dealer()
    for name, dealt in ledger.dealt.items():
        table = library.find(name)
        if table and (since_shuffle := len(dealt) % len(table.rows)):
            gone = {*dealt[-since_shuffle:]}
            for row in (row for row in table.rows if row.text[:_ENOUGH] in gone):
                dealer.mark(table.name, row)
    return dealer


def roller_for(seed: str, step: str, library: Library, dealer: Dealer | None = None) -> Roller:
    return Roller(Journal(library, f"{seed}\0{step}", Memory(dealer=dealer)))


def dealt_in(origins: Iterable[Origin]) -> dict[str, list[str]]:
    dealt: dict[str, list[str]] = {}
    for origin in origins:
        table = origin.get("table", "")
        if table.startswith(_KEPT) or (table.startswith("job/site/") and table.endswith("/name")):
            dealt.setdefault(table, []).append(origin["row"]["text"][:_ENOUGH])
    return dealt


def figure(roller: Roller, name: str) -> int:
    return roller.lookup("campaign/figure", name).number("value")


def one_in(roller: Roller, name: str) -> bool:
    return roller.stream(name).chance(1, max(1, figure(roller, f"{name} one in")))
