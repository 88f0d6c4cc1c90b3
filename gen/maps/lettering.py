"""How wide text is in the shipped fonts, from a table, so that every machine lays it out alike."""

import json
from functools import cache, lru_cache

from gen.files import BUILT_IN_TEMPLATES

_UNLISTED = 1000


@cache
def _advances() -> dict[str, dict[str, int]]:
    advances: dict[str, dict[str, int]] = json.loads((BUILT_IN_TEMPLATES / "fonts/widths.json").read_bytes())
    return advances


@lru_cache(maxsize=20_000)
def width_of(text: str, font: str) -> float:
    """In ems, without kerning."""
    advances = _advances()[font]
    return sum(advances.get(character, _UNLISTED) for character in text) / 1000


def wrapped(text: str, font: str, ems: float) -> list[str]:
    """Lines no wider than `ems`. A word that is too wide by itself is cut short."""
    lines: list[str] = []
    used, space = 0.0, width_of(" ", font)
    for word in text.split():
        used += space + width_of(word, font)
        if lines and used <= ems:
            lines[-1] += f" {word}"
        else:
            lines.append(shortened(word, font, ems))
            used = width_of(lines[-1], font)
    return lines


def shortened(text: str, font: str, ems: float) -> str:
    if width_of(text, font) <= ems:
        return text
    text = text[:200]
    while text and width_of(f"{text}…", font) > ems:
        text = text[:-1]
    return f"{text.rstrip()}…"


def unprintable(text: str) -> list[str]:
    """The characters that none of the shipped fonts has."""
    known = {character for advances in _advances().values() for character in advances}
    return sorted(character for character in set(text) - known if not character.isspace())
