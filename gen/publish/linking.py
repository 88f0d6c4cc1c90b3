"""Marking a printed sheet with the part that each run of words is, and linking its names to their entries."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html import escape, unescape
from itertools import groupby, islice

from gen.document.model import Document
from gen.publish.finding import Finder, Found, as_sought, comparable
from gen.publish.worlds import Opened

_LINE = re.compile(r"(<(p|td|li|h[1-3])\b[^>]*>)((?:[^<]++|<(?!/?(?:p|td|li|h[1-3]|div|svg|ul|ol)\b))*+)(</\2>)")
_TAG = re.compile(r"(<[^>]*>)")
_LABEL_ROOM = 7  # Letters before a name that opens its line.


@dataclass
class Line:
    match: re.Match[str]
    words: str  # As `comparable` gives them.
    found: list[Found]
    home_of: list[str] = field(default_factory=list)  # The ids of the entities whose entries begin here.


def linked(
    html: str,
    opened: Opened,
    document: Document,
    labels: dict[str, str],
    finish: Callable[[Line, str], str] = lambda _, html: html,
) -> str:
    """`labels` are what places are marked on the map, by id. `finish` may add to each line's HTML."""
    finder, lines = Finder(opened, document, labels), []
    for match in _LINE.finditer(html.partition("<footer")[0]):
        words = comparable("".join(map(unescape, _TAG.split(match[3])[::2])))
        lines.append(Line(match, words, finder.in_line(words)))
    homes = _homes(lines) | dict(_keyed(html, lines, opened, document.code, labels))
    for entity, index in homes.items():
        lines[index].home_of.append(entity)
    pieces, end = [], 0
    for index, line in enumerate(lines):
        anchors = "".join(f'<span id="e-{escape(entity)}"></span>' for entity in line.home_of)
        inner = finish(line, _with_parts(line, index, homes))
        pieces += [html[end : line.match.start()], line.match[1], anchors, inner, line.match[4]]
        end = line.match.end()
    return "".join([*pieces, html[end:]])


def _keyed(
    html: str, lines: list[Line], opened: Opened, code: str, labels: dict[str, str]
) -> Iterator[tuple[str, int]]:
    """The first line of each entry that a map links to. It is under its place's key or label, or its floor's too."""
    starts = {unescape(found[1]): found.end() for found in re.finditer(r'<div [^>]*\bid="([^"]*)"', html)}
    for place in (one for one in opened.world.entities if one.kind == "place" and not one.offstage):
        steps = place.part.split(".")
        floor = int(steps[1]) + 1 if steps[0] == "floors" else 0
        names = (f"{code}-{name}" for name in (steps[-1], labels.get(place.id), f"{floor}-{steps[-1]}"))
        if start := next(filter(None, map(starts.get, names)), None):
            following = range(bisect_left(lines, start, key=lambda line: line.match.start()), len(lines))
            yield from ((place.id, index) for index in islice((n for n in following if not _is_title(lines[n])), 1))


def _is_title(line: Line) -> bool:
    """Of several entries, such as a storey's. An entry's own heading has its key."""
    return line.match[2] == "h2" or (line.match[2] == "h3" and 'class="key' not in line.match[3])


def _homes(lines: list[Line]) -> dict[str, int]:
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


def _with_parts(line: Line, index: int, homes: dict[str, int]) -> str:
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
