"""What the game master uncovers in play: every place and what is seen there, with no secrets and no secret ways."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import reduce
from typing import Literal, NamedTuple

from gen.dice.address import key_of


class Sight(NamedTuple):
    id: str
    kind: Literal["place", "handout", "device"]
    label: str  # As on the map.
    name: str
    text: str
    part: str = ""  # Where it is in the document.


class Drawing(NamedTuple):
    caption: str
    svg: str


def _undrawn(shown: Collection[str]) -> Iterable[Drawing]:
    return ()


@dataclass(frozen=True)
class TableView:
    title: str
    briefing: list[str] = field(default_factory=list)
    sights: list[Sight] = field(default_factory=list)
    draw: Callable[[Collection[str]], Iterable[Drawing]] = _undrawn  # Only the sights with these ids.

    def seen(self, ids: Iterable[str]) -> list[Sight]:
        """Those sights, in that order. Only a handout, which is chosen for its words, names a place that is not."""
        known = {sight.id: sight for sight in self.sights}
        sights = [known[one] for one in ids if one in known]
        unseen = [f"{one.name} ({one.label})" for one in self.sights if one.kind == "place" and one not in sights]

        def vague(text: str) -> str:
            return reduce(lambda words, name: words.replace(name, "somewhere else"), unseen, text)

        return [one if one.kind == "handout" else one._replace(text=vague(one.text)) for one in sights]


def handout(label: str, name: str, text: str) -> Sight:
    """It is known by its words, so that other words in its place are not shown unasked."""
    return Sight(f"h{key_of(name, text):x}", "handout", label, name, text)


def run_on(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
