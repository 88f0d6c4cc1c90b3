"""Finding a document's texts in the lines of its page, whatever template printed them."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from gen import marks
from gen.document.model import Document
from gen.document.parts import children, joined
from gen.publish.revising import is_worked_out
from gen.publish.worlds import Opened
from gen.text import plain

_PREFIX = 10  # Letters by which longer texts are looked up.
_WORD = re.compile(r"\w+")
_EDGES = re.compile(r"^\W+|[\s.]+$")
_DRAWN = ("map", "diagram", "escape")


class Text(NamedTuple):
    path: str
    owner: str  # The id of the innermost entity that holds it.
    is_name: bool  # That entity's.
    mentions: list[tuple[str, str]]


class Found(NamedTuple):
    start: int
    end: int
    text: Text


def comparable(words: str) -> str:
    """Of the same length."""
    lower = words.lower()
    return re.sub(r"\s", " ", lower if len(lower) == len(words) else "".join(letter.lower()[0] for letter in words))


def as_sought(text: str) -> str:
    """A page may change its first letter or its full stop."""
    return _EDGES.sub("", comparable(plain(marks.finished(text))))


def _steps_shared(one: str, other: str) -> int:
    return len([*takewhile(lambda pair: pair[0] == pair[1], zip(one.split("."), other.split("."), strict=False))])


class Finder:
    def __init__(self, opened: Opened, document: Document, labels: dict[str, str]) -> None:
        """`labels` are what places are marked on the map, by id."""
        self._labels, self._proper = labels, {entity.id for entity in opened.world.entities if entity.proper}
        self._texts: dict[str, list[Text]] = {}
        self._by_prefix: dict[str, list[str]] = {}
        self._rolled = {origin["part"] for origin in document.origins} | document.edits.keys()
        self._owners = {entity.part: entity for entity in reversed(opened.world.entities)}
        self._names = {joined(entity.part, entity.name_field) for entity in opened.world.entities}
        self._is_yaml, self._context = bool(document.definition), ""
        self._gather(opened.data, "", "")
        for words in sorted(self._texts, key=len, reverse=True):
            self._by_prefix.setdefault(words[:_PREFIX], []).append(words)

    def in_line(self, line: str) -> list[Found]:
        """Lines are given in order. Of texts that read alike, the one meant is that kept nearest to its neighbours."""
        spans = [*self._spans(line)]
        certain = [some[0].path for _, _, some in spans if len(some) == 1] or [self._context]
        self._context = certain[-1]

        def fitness(text: Text) -> tuple[bool, bool, int, bool, bool]:
            label = comparable(self._labels.get(text.owner, "")) if text.is_name else ""
            is_labelled = bool(label) and (line.split()[0] == label or f"({label})" in line)
            nearness = max(_steps_shared(text.path, other) for other in certain)
            is_proper = text.is_name and text.owner in self._proper
            return is_labelled, is_proper, nearness, text.is_name, text.path in self._rolled

        return [Found(start, end, max(some, key=fitness) if some[1:] else some[0]) for start, end, some in spans]

    def _spans(self, line: str) -> Iterator[tuple[int, int, list[Text]]]:
        end = 0
        for start in (word.start() for word in _WORD.finditer(line)):
            if start < end:
                continue
            shorter = (line[start : start + length] for length in range(_PREFIX - 1, 0, -1))
            for words in (*self._by_prefix.get(line[start : start + _PREFIX], ()), *shorter):
                after = line[start + len(words) : start + len(words) + 1]
                if words in self._texts and line.startswith(words, start) and not after.isalnum():
                    end = start + len(words)
                    yield start, end, self._texts[words]
                    break

    def _gather(self, value: object, path: str, owner: str) -> None:
        owner = self._owners[path].id if path in self._owners else owner
        if not isinstance(value, str):
            for name, inner in children(value).items():
                if self._is_yaml or name not in _DRAWN:
                    self._gather(inner, joined(path, name), owner)
        elif (words := as_sought(value)) and self._is_prose(words, value, path):
            text = Text(path, owner, path in self._names, [*marks.mentions_in(value)])
            self._texts.setdefault(words, []).append(text)

    def _is_prose(self, words: str, value: str, path: str) -> bool:
        """A lone word is usually a key, which may be met by chance in any sentence."""
        if path.endswith((".id", ".entity")) and path not in self._names:
            return False
        if path not in self._names and any(as_sought(name) == words for _, name in marks.mentions_in(value)):
            return False
        if self._is_yaml:
            return True
        is_said = " " in words or path in self._names or path in self._rolled or value[0].isupper()
        return is_said and len(words) > 2 and not is_worked_out(path)
