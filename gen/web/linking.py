"""Making a printed sheet answer to clicks: parts to pick, names to follow, boxes to tick and places to show."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape, unescape
from itertools import count, groupby

from gen.dice.address import key_of
from gen.document.model import Document
from gen.games.table_view import Sight
from gen.publish.worlds import Opened
from gen.web.finding import Finder, Found, as_sought, comparable

_LINE = re.compile(r"(<(p|td|li|h[1-3])\b[^>]*>)((?:[^<]++|<(?!/?(?:p|td|li|h[1-3]|div|svg|ul|ol)\b))*+)(</\2>)")
_TAG = re.compile(r"(<[^>]*>)")
_BOX = '<input type="checkbox"'
_FIGHTER = re.compile(r"(?:\b(\d) [^().:;]{1,60})?\((?:[^()]|\(\w\))*?\b(?:(\d+) hp|hp (\d+))\b")
_MOST_HP, _LABEL_ROOM = 40, 7


@dataclass
class _Line:
    match: re.Match[str]
    words: str  # As `comparable` gives them.
    found: list[Found]
    home_of: list[str] = field(default_factory=list)  # The ids of the entities whose entries begin here.


def linked(html: str, opened: Opened, document: Document, sights: Sequence[Sight]) -> str:
    places = {sight.id: sight for sight in sights if sight.kind == "place"}
    finder, lines = Finder(opened, document, {one.id: one.label for one in places.values()}), []
    for match in _LINE.finditer(html.partition("<footer")[0]):
        words = comparable("".join(map(unescape, _TAG.split(match[3])[::2])))
        lines.append(_Line(match, words, finder.in_line(words)))
    homes = _homes(lines)
    for entity, index in homes.items():
        lines[index].home_of.append(entity)
    handouts = {as_sought(sight.text): sight for sight in sights if sight.kind == "handout"}
    pieces, end, seen = [], 0, Counter[str]()
    for index, line in enumerate(lines):
        said = (line.words[found.start : found.end] for found in line.found)
        shown = [*filter(None, (*map(places.get, line.home_of), *map(handouts.get, said)))]
        seen[line.words] += 1
        inner = _with_tick_names(_with_parts(line, index, homes), f"{line.words} {seen[line.words]}")
        anchors = "".join(f'<span id="e-{escape(entity)}"></span>' for entity in line.home_of)
        extras = "".join([*map(_show_button, shown), *_wounds(line.words)])
        pieces += [html[end : line.match.start()], line.match[1], anchors, inner, extras, line.match[4]]
        end = line.match.end()
    return _with_tick_names("".join([*pieces, html[end:]]), "")


def _homes(lines: list[_Line]) -> dict[str, int]:
    """The line that says most about each entity, or the one just before if that has its name."""
    said: dict[str, Counter[int]] = {}
    for index, line in enumerate(lines):
        for start, end, text in line.found:
            opens_line = start < _LABEL_ROOM
            said.setdefault(text.owner, Counter())[index] += end - start if opens_line or not text.is_name else 1
    homes = {}
    for entity, amounts in said.items():
        most = max(amounts, key=amounts.__getitem__)
        near = range(most, max(-1, most - 4), -1)
        named = (n for n in near if any(one.text.is_name and one.text.owner == entity for one in lines[n].found))
        homes[entity] = next(named, most)
    return {entity: index for entity, index in homes.items() if entity}


def _with_parts(line: _Line, index: int, homes: dict[str, int]) -> str:
    """Each letter belongs to one part at most, and leads to one entry at most."""
    roles = [("", "")] * len(line.words)
    for start, end, text in line.found:
        roles[start:end] = [(text.path, "")] * (end - start)
        for entity, words in [(text.owner, line.words[start:end])] if text.is_name else text.mentions:
            at = line.words.find(sought := as_sought(words), start, end)
            if at >= 0 and homes.get(entity, index) != index:
                roles[at : at + len(sought)] = [(text.path, entity)] * len(sought)
    pieces, letters = _TAG.split(line.match[3]), iter(roles)
    for number in range(0, len(pieces), 2):
        runs = groupby(unescape(pieces[number]), lambda _: next(letters))
        pieces[number] = "".join(_run(escape("".join(run), quote=False), *role) for role, run in runs)
    return "".join(pieces)


def _run(words: str, path: str, leads_to: str) -> str:
    words = f'<a href="#e-{escape(leads_to)}">{words}</a>' if leads_to else words
    return f'<span data-part="{escape(path)}">{words}</span>' if path else words


def _with_tick_names(html: str, words: str) -> str:
    """A box is known by the words beside it, so that it stays ticked when other parts are rerolled."""
    numbers = count()
    return re.sub(f"{_BOX}(?! data-tick)", lambda _: f'{_BOX} data-tick="{key_of(words, next(numbers)):x}"', html)


def _show_button(sight: Sight) -> str:
    about = escape(f"Show the players {sight.label} {sight.name}")
    return f' <button class="show" data-show="{escape(sight.id)}" aria-label="{about}">Show</button>'


def _wounds(words: str) -> Iterator[str]:
    """A row of boxes for each fighter whose numbers are in brackets."""
    for fighters in _FIGHTER.finditer(words):
        points = range(1, min(int((fighters[2] or fighters[3])[:3]), _MOST_HP) + 1)
        for fighter in range(int(fighters[1] or 1)):
            name = f"{key_of(words[: fighters.end()], fighter):x}"
            boxes = "".join(f'{_BOX} data-tick="{name}-{point}" aria-label="Wound {point}">' for point in points)
            yield f' <span class="wounds" role="group" aria-label="HP">{boxes}</span>'
