"""Ids for the entities in a document. One is never changed, and never given twice."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from gen.document.parts import id_of, joined, matching

LETTERS = {"place": "r", "person": "p", "thing": "t", "device": "d", "fact": "f", "faction": "g"}


class Home(NamedTuple):
    """Where in a sheet's data entities of one kind are kept."""

    pattern: str
    kind: str
    name: str = "name"  # The field that names one.
    at: str = ""  # The field that says where one is, on a sheet that does not list its own world.
    only: tuple[str, ...] = ()  # If given, only those whose own `kind` field is one of these.
    key: str = "id"  # The field that holds its id.

    def under(self, prefix: str) -> "Home":
        return self._replace(pattern=joined(prefix, self.pattern))

    def found_in(self, data: Any) -> Iterator[tuple[str, dict[str, Any]]]:
        for path, value in matching(data, self.pattern):
            if isinstance(value, dict) and (not self.only or value.get("kind") in self.only):
                yield path, value


class Ids:
    def __init__(self, last: Mapping[str, int] | None = None) -> None:
        self.last = dict(last or {})

    def new(self, kind: str) -> str:
        letter = LETTERS[kind]
        self.last[letter] = self.last.get(letter, 0) + 1
        return f"{letter}{self.last[letter]}"

    def give(self, data: Any, homes: Iterable[Home]) -> None:
        """To each entity that has none, or that was copied by hand with another's."""
        found = [(home, entity) for home in homes for _, entity in home.found_in(data)]
        taken = {id_of(entity) for _, entity in found}
        seen = {""}
        for home, entity in found:
            if id_of(entity) in seen:
                entity[home.key] = self.new(home.kind)
                while entity[home.key] in taken:
                    entity[home.key] = self.new(home.kind)
            seen.add(id_of(entity))
