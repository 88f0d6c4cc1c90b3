"""Finding the part of a document that a user means."""

import re
from collections.abc import Collection

from gen.document.model import Document
from gen.document.parts import MISSING, get, walk
from gen.errors import UserError, nearest, quoted
from gen.publish.generating import sheet_of
from gen.tables.roller import within


def _key(name: str) -> str:
    return re.sub(r"[\s._-]+", ".", name.casefold().strip())


class Parts:
    def __init__(self, document: Document) -> None:
        self.data = document.data
        self.printed = sheet_of(document).names(document.data)
        self.aliases = {_key(name): path for name, path in self.printed.items()}
        self.paths = {_key(path): path for path, _ in walk(document.data)}

    def _meanings(self, name: str) -> list[str]:
        """As a printed name, as a path, and as a printed name with a path after it."""
        key = _key(name)
        found = [self.aliases.get(key), self.paths.get(key)]
        steps = key.split(".")
        for cut in range(len(steps) - 1, 0, -1):
            if head := self.aliases.get(".".join(steps[:cut])):
                longer = _key(".".join([head, *steps[cut:]]))
                found += [self.aliases.get(longer), self.paths.get(longer)]
        return [path for path in found if path]

    def rolled(self, name: str, addresses: Collection[str]) -> str:
        if address := self._address(name, addresses):
            return address
        cause = "has no roll of its own" if self._meanings(name) else "is not a part of this sheet"
        rollable = [printed for printed in self.printed if self._address(printed, addresses)]
        raise self._refusal(name, cause, rollable, addresses)

    def _address(self, name: str, addresses: Collection[str]) -> str | None:
        """The address whose rolls make this part. A field of a row is rolled with its row."""
        typed = {_key(address): address for address in addresses}
        for path in [*self._meanings(name), typed.get(_key(name), name)]:
            if any(within(address, path) for address in addresses):
                return path
        for path in self._meanings(name):
            while path := path.rpartition(".")[0]:
                if (address := self.printed.get(path, path)) in addresses:
                    return address
        return None

    def written(self, name: str) -> str:
        """The path of the text that this name stands for."""
        direct = self.paths.get(_key(name))
        for path in [*([direct] if direct else []), *self._meanings(name)]:
            for inner in (path, f"{path}.text", f"{path}.name", f"{path}.hunt.text"):
                if isinstance(get(self.data, inner), str):
                    return inner
        for path in self._meanings(name):
            if (value := get(self.data, path)) is not MISSING:
                texts = [inner for inner, item in walk(value, path) if isinstance(item, str)][:12]
                fix = (
                    f"Its texts are: {', '.join(texts)}."
                    if texts
                    else "Change it in the JSON file, then 'render' that."
                )
                raise UserError(f"{quoted(name)} is not text.", fix=fix)
        raise self._refusal(name, "is not a part of this sheet", self.printed, self.paths.values())

    def _refusal(self, name: str, cause: str, printed: Collection[str], addresses: Collection[str]) -> UserError:
        heads = dict.fromkeys(address.partition(".")[0] for address in addresses)
        short = [one for one in printed if "." not in one and one.count(" ") < 2]
        # Plain words first, then the long runs of rooms and devices.
        names = sorted(dict.fromkeys([*heads, *short]), key=lambda one: not (one.isalpha() and one[1:]))
        guess = nearest(name, [*names, *addresses]) if "not a part" in cause else ""
        fix = f"{guess} The parts are: {', '.join(names)}."
        return UserError(f"{quoted(name)} {cause}.", fix=fix.strip())
