"""Finding names in words that came with no marks, and changing the words that stand for an entity."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from gen import marks
from gen.document.parts import with_texts
from gen.text import capitalised

_TITLES = {"the", "mrs", "miss", "doctor", "professor", "captain", "colonel", "major", "general", "sergeant"}
_TITLES |= {"private", "corporal", "comrade", "chairman", "inspector", "auntie", "uncle", "old", "big", "little"}
_TITLES |= {"lady", "lord", "sir", "dame", "madame", "sister", "brother", "nurse", "officer", "postmaster"}
# These fields say what sort of thing something is, even where that is also somebody's name.
_NOT_PROSE = ("id", "entity", "kind", "name", "room", "to", "passage", "card", "between", "cells", "checks", "link")


def short_forms(people: Mapping[str, str]) -> dict[str, str]:
    """Names to ids, with each word of a name that only one person has: Achebe for Dr Achebe."""
    owners: dict[str, set[str]] = {}
    for name, entity in people.items():
        for word in re.findall(r"\w[\w-]{2,}", name):
            if word[0].isupper() and word.lower() not in _TITLES:
                owners.setdefault(word, set()).add(entity)
    return {word: min(ids) for word, ids in owners.items() if len(ids) == 1} | dict(people)


def with_names_found(data: Any, names: Mapping[str, str], wanted: Callable[[str], bool] = bool) -> Any:
    """A copy in which these names are marked with their ids, in each text that is `wanted`."""
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    if not longest_first:
        return data
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def pointed_out(run: str) -> str:
        return pattern.sub(lambda found: marks.as_name(names[found[0]], found[0]), run)

    def found(where: str, text: str) -> str:
        steps = where.split(".")
        if " " not in text or steps[-1] in _NOT_PROSE or "map" in steps or not pattern.search(text):
            return text
        return marks.outside_mentions(text, pointed_out) if wanted(text) else text

    return with_texts(data, found)


def renamed(text: str, entity: str, old: str, new: str) -> str:
    def reworded(mentioned: str, words: str) -> str | None:
        if mentioned != entity or words.startswith(f"{new} ("):
            return None
        forms = {old.upper(): new.upper(), old.lower(): new.lower(), capitalised(old): capitalised(new), old: new}
        if old.partition(" ")[0].lower() not in _TITLES and new.partition(" ")[0].lower() not in _TITLES:
            forms.setdefault(old.partition(" ")[0], new.partition(" ")[0])
        return marks.as_name(entity, forms.get(words) or (words.replace(old, new) if old and old in words else new))

    return marks.with_mentions(text, reworded)


def stands_for(words: str, name: str) -> bool:
    """Whether a mention still agrees with the entity's name, allowing for a short form or a plural."""
    said, known = words.casefold(), name.casefold()
    return said in known or known[:-1] in said
