"""An adventure cut into the pieces that other programs keep apart."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gen.exchange.numbering import Numbered
from gen.maps.battlemaps import Battlemap


class Article(NamedTuple):
    """In its HTML, a link to another article goes to `#e-ID`, and a secret is in a `details` element."""

    id: str
    kind: str  # place, person, faction or handout
    title: str
    html: str
    at: str = ""  # The id of the place where a person is.
    link: str = ""  # What a place is called on its plan.
    scope: str = ""  # Which plan that is.


class Picture(NamedTuple):
    name: str
    png: bytes
    size: tuple[int, int]


class Scene(NamedTuple):
    picture: Picture
    plan: Battlemap | None = None
    scope: str = ""
    overlays: tuple[Picture, ...] = ()  # One for each of the plan's secret rooms.


@dataclass
class Outline:
    title: str
    sheet: str
    code: str
    gm: bool
    html: str  # The whole sheet. Each place's entry is in an element whose `data-article` is its id.
    credits: list[str] = field(default_factory=list)
    articles: list[Article] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)  # As the sheet prints them.
    scenes: list[Scene] = field(default_factory=list)  # With no secrets.
    tables: list[Numbered] = field(default_factory=list)

    def of_kind(self, *kinds: str) -> list[Article]:
        return [article for article in self.articles if article.kind in kinds]
