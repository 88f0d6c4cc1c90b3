"""What a campaign tells a job."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from gen.games.job.model import Recollection, Search


class Known(NamedTuple):
    name: str
    role: str
    standing: int
    cause: str  # Why they feel as they do, as a sentence.
    manner: str = ""
    is_wronged: bool = False  # Somebody who has cheated the crew is against it too, but is not.
    alignment: Mapping[str, str] = {}
    numbers: Mapping[str, str | int] = {}


class Visit(NamedTuple):
    """The crew's last, to a site that is hit again."""

    week: int
    tags: list[str]  # Of job/past/answer.
    dead: Collection[str]


class Past(NamedTuple):
    search: Search
    names: Collection[str]  # Of everyone in the ledger, folded. No stranger may have one.
    lines: list[Recollection]
    owner: str = ""
    heat: int = 0  # The district's.
    wanted: int = 0
    meet: str = ""
    patron: Known | None = None
    returning: tuple[Known, ...] = ()
    target: Known | None = None
    hideaway: str = ""  # What the mission calls the site, since that had no name yet.
    is_expected: bool = False  # The owner is an enemy.
    hunter: Known | None = None
    loose_end: str = ""
    visit: Visit | None = None
