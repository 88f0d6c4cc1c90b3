"""What a printed sheet gains for play: boxes that have names, wounds to tick and places to show."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from itertools import count

from gen.dice.address import key_of
from gen.games.table_view import Sight
from gen.publish.finding import as_sought
from gen.publish.linking import Line

_BOX = '<input type="checkbox"'
_FIGHTER = re.compile(r"(?:\b(\d) [^().:;]{1,60})?\((?:[^()]|\(\w\))*?\b(?:(\d+) hp|hp (\d+))\b")
_MOST_HP = 40


class Controls:
    def __init__(self, sights: Sequence[Sight]) -> None:
        self._places = {sight.id: sight for sight in sights if sight.kind == "place"}
        self._handouts = {as_sought(sight.text): sight for sight in sights if sight.kind == "handout"}
        self._seen = Counter[str]()

    def added_to(self, line: Line, html: str) -> str:
        said = (line.words[found.start : found.end] for found in line.found)
        shown = filter(None, (*map(self._places.get, line.home_of), *map(self._handouts.get, said)))
        self._seen[line.words] += 1
        named = with_box_names(html, f"{line.words} {self._seen[line.words]}")
        return "".join([named, *map(_show_button, shown), *_wounds(line.words)])


def with_box_names(html: str, words: str) -> str:
    """A box is known by the words beside it, so that it stays ticked when other parts are rerolled."""
    numbers = count()
    return re.sub(f"{_BOX}(?! data-tick)", lambda _: f'{_BOX} data-tick="{key_of(words, next(numbers)):x}"', html)


def _show_button(sight: Sight) -> str:
    about = escape(f"Show the players {sight.label} {sight.name}")
    return f'<button class="show" data-show="{escape(sight.id)}" aria-label="{about}">Show</button>'


def _wounds(words: str) -> Iterator[str]:
    """A row of boxes for each fighter whose numbers are in brackets."""
    for fighters in _FIGHTER.finditer(words):
        points = range(1, min(int((fighters[2] or fighters[3])[:3]), _MOST_HP) + 1)
        for fighter in range(int(fighters[1] or 1)):
            name = f"{key_of(words[: fighters.end()], fighter):x}"
            boxes = "".join(f'{_BOX} data-tick="{name}-{point}" aria-label="Wound {point}">' for point in points)
            yield f'<span class="wounds" role="group" aria-label="HP">{boxes}</span>'
