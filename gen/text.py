"""Small things done to words everywhere."""

import re
from collections.abc import Iterable

BOLD = re.compile(r"\*\*(?=\S)(.+?)(?<=\S)\*\*")


def plain(text: str) -> str:
    return BOLD.sub(r"\1", text)


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", re.sub(r"['’]", "", text.lower())).strip("-")


def capitalised(text: str) -> str:
    return re.sub(r"\w", lambda letter: letter[0].upper(), text, count=1)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*items] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last
