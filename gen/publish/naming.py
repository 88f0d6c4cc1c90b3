"""Finding the part of a document that a user means."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from gen.document.mentions import short_forms
from gen.document.parts import MISSING, children, get, joined, walk
from gen.errors import UserError, nearest, quoted
from gen.publish.worlds import Opened
from gen.tables.roller import within
from gen.text import plain
from gen.worlds.model import Entity, place_of

_NOT_A_PART = "is not a part of this sheet"
_NAMES_LISTED = 12


def _steps(name: str) -> tuple[str, ...]:
    return tuple(re.split(r"[\s._-]+", plain(name).casefold().replace("’", "'").strip()))


def _path_in(value: Any, steps: Sequence[str]) -> str | None:
    """The path that these steps spell. A key may be several of them, as second_item is."""
    if not steps:
        return ""
    for name, inner in children(value).items():
        own = _steps(name)
        if tuple(steps[: len(own)]) == own and (rest := _path_in(inner, steps[len(own) :])) is not None:
            return joined(name, rest)
    return None


class Parts:
    def __init__(self, document: Opened) -> None:
        self.data, self.world = document.data, document.world
        self.printed = document.sheet.names(document.data)
        self.aliases = {_steps(name): path for name, path in self.printed.items()}

    @cached_property
    def _entities(self) -> dict[tuple[str, ...], list[Entity]]:
        """By id and by name, and a person by a word of their name if nothing else is called that."""
        known = self.world.by_id()
        found: dict[tuple[str, ...], list[Entity]] = {}
        for entity in self.world.entities:
            for name in {_steps(name) for name in (entity.id, entity.name, entity.known_as) if name}:
                found.setdefault(name, []).append(entity)
        short = short_forms({entity.name: entity.id for entity in self.world.entities if entity.proper})
        return {_steps(word): [known[entity]] for word, entity in short.items()} | found

    def meanings(self, name: str) -> list[str]:
        return self._as_printed(_steps(name)) or self.of_entities(name)

    def _heads(self, steps: tuple[str, ...]) -> list[tuple[str, tuple[str, ...]]]:
        """Each printed name that these steps start with, as its path, and the steps after it."""
        cuts = range(len(steps) - 1, 0, -1)
        return [(self.aliases[steps[:cut]], steps[cut:]) for cut in cuts if steps[:cut] in self.aliases]

    def _as_printed(self, steps: tuple[str, ...]) -> list[str]:
        """As a printed name, as a path, and as a printed name with a path after it."""
        spellings = [steps, *((*_steps(head), *rest) for head, rest in self._heads(steps))]
        found = (path for one in spellings for path in (self.aliases.get(one), _path_in(self.data, one)))
        return [path for path in found if path]

    def of_entities(self, name: str) -> list[str]:
        """Its path, if only an entity's id or name gives one. A printed name before it says where to look."""
        steps = _steps(name)
        holders = [] if self._as_printed(steps) else [("", steps), *self._heads(steps)]
        return next(([path] for head, rest in holders for path in self._of_entity(rest, head)), [])

    def _of_entity(self, steps: tuple[str, ...], holder: str) -> Iterator[str]:
        for cut in range(len(steps), 0, -1):
            named = [one for one in self._entities.get(steps[:cut], ()) if not holder or within(one.part, holder)]
            if len(named) > 1:
                known = self.world.by_id()
                places = (known.get(place_of(one.id, known) or "") for one in named)
                options = [
                    f"{one.id} ({at.label or at.name if at else one.part})"
                    for one, at in zip(named, places, strict=True)
                ]
                cause = f"{len(named)} parts are called {quoted(named[0].name)}."
                raise UserError(cause, fix=f"Name one by its id: {', '.join(options[:_NAMES_LISTED])}.")
            for one in named:
                rest = _steps(one.name_field) if steps[cut:] == ("name",) and one.name_field else steps[cut:]
                if (inner := _path_in(get(self.data, one.part), rest)) is not None:
                    yield joined(one.part, inner)

    def existing(self, name: str) -> str:
        direct = _path_in(self.data, _steps(name))
        for path in [*([direct] if direct else []), *self.meanings(name)]:
            if get(self.data, path) is not MISSING:
                return path
        raise self.refusal(name, self.printed, self.data)

    def candidates(self, name: str, addresses: Collection[str]) -> list[str]:
        """What it may mean, as a part of the data or as the part that a roll was recorded under."""
        steps = _steps(name)
        return self.meanings(name) or [
            ".".join(address.split(".")[:length])
            for address in addresses
            if address.casefold().startswith(steps[0])
            for length in range(1, address.count(".") + 2)
            if _steps(".".join(address.split(".")[:length])) == steps
        ]

    def rolled(self, name: str, addresses: Collection[str]) -> str:
        if address := self._address(name, addresses):
            return address
        raise self.refusal(name, [one for one in self._short_names() if self._address(one, addresses)], addresses)

    def _address(self, name: str, addresses: Collection[str]) -> str | None:
        """The address whose rolls make this part. A field of a row is rolled with its row."""
        paths = self.candidates(name, addresses)
        for path in paths:
            if any(within(address, path) for address in addresses):
                return path
        for path in paths:
            while path:
                if (address := self.printed.get(path, path)) in addresses:
                    return address
                path = path.rpartition(".")[0]
        return None

    def written(self, name: str) -> str:
        """The path of the text that this name stands for."""
        path = self.existing(name)
        holder, _, field = path.rpartition(".")
        # A printed name may stand for the text beside a number, as heat does, but the user means the number.
        meant = get(self.data, joined(holder, _steps(name)[-1])) if _steps(field) != _steps(name)[-1:] else None
        if any(isinstance(value, int | float) for value in (get(self.data, path), meant)):
            fix = "Other parts are worked out from it. Reroll it, or generate the sheet with an option that sets it."
            raise UserError(f"{quoted(name)} is a number, which 'edit' does not change.", fix=fix)
        for meaning in [path, *self.meanings(name)]:
            for inner in (meaning, f"{meaning}.text", f"{meaning}.name", f"{meaning}.hunt.text"):
                if isinstance(get(self.data, inner), str):
                    return inner
        texts = [inner for inner, item in walk(get(self.data, path), path) if isinstance(item, str)][:_NAMES_LISTED]
        fix = f"Its texts are: {', '.join(texts)}." if texts else "Change it in the JSON file, then 'render' that."
        raise UserError(f"{quoted(name)} is not text.", fix=fix)

    def _short_names(self) -> list[str]:
        return [one for one in self.printed if "." not in one and one.count(" ") < 2]

    def refusal(self, name: str, printed: Collection[str], addresses: Collection[str]) -> UserError:
        heads = dict.fromkeys(address.partition(".")[0] for address in addresses)
        short = [one for one in self._short_names() if one in printed]
        # Plain words first, then the long runs of rooms and devices.
        names = sorted(dict.fromkeys([*heads, *short]), key=lambda one: not (one.isalpha() and one[1:]))
        if self.meanings(name):
            return UserError(f"{quoted(name)} has no roll of its own.", fix=f"The parts are: {', '.join(names)}.")
        guess = nearest(name, [*names, *(entity.name for entity in self.world.entities), *addresses])
        fix = f"{guess} 'show' lists the people and things, which are parts too. The parts are: {', '.join(names)}."
        return UserError(f"{quoted(name)} {_NOT_A_PART}.", fix=fix.strip())
