"""The filters that slots can apply."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from gen.text import capitalised

if TYPE_CHECKING:
    import inflect

_MISSED_BY_INFLECT = {"thief": "thieves", "staff": "staff", "hoof": "hooves", "die": "dice"}
_WORDS = re.compile(r"[^\W_].*(?<=[^\W_])", re.DOTALL)


@cache
def _engine() -> "inflect.engine":
    import inflect

    engine = inflect.engine()
    for singular, plural in _MISSED_BY_INFLECT.items():
        engine.defnoun(singular, plural)
    return engine


@lru_cache(maxsize=4096)
def with_article(text: str) -> str:
    first = re.search(r"[0-9]{1,15}|[^\W_]+", text)
    if not first:
        return text
    spoken = _engine().number_to_words(first[0]) if re.match("[0-9]", first[0]) else first[0]
    return f"{_engine().a(str(spoken)).split()[0]} {text}"


@lru_cache(maxsize=4096)
def plural(text: str) -> str:
    def of_words(match: re.Match[str]) -> str:
        # inflect takes a capital for a proper name ("Rubys"), so it is given lower case.
        typed, lower = match[0], match[0].lower()
        most, space, last = lower.rpartition(" ")
        if len(lower) != len(typed) or len(lower) > 200 or "|" in lower:
            return f"{typed}s"
        known = _MISSED_BY_INFLECT.get(last) if " of " not in lower else None
        changed = most + space + known if known else _engine().plural_noun(lower)
        same = next((n for n, (a, b) in enumerate(zip(lower, changed, strict=False)) if a != b), len(lower))
        ending = changed[same:].upper() if typed.isupper() and len(typed) > 4 else changed[same:]
        rest = lower[same:]
        return typed[:same] + (ending.removesuffix(rest) + typed[same:] if ending.endswith(rest) else ending)

    return _WORDS.sub(of_words, text, count=1)


def titled(text: str) -> str:
    return re.sub(r"\w[\w'’]*", lambda word: capitalised(word[0]), text)


FILTERS: dict[str, Callable[[str], str]] = {
    "a": with_article,
    "plural": plural,
    "lower": str.lower,
    "upper": str.upper,
    "title": titled,
    "cap": capitalised,
    "hide": lambda _: "",
}
