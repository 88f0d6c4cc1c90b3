"""Marks that follow words through slots: which are secret, and which name an entity.

They are characters that Unicode keeps for a program's own use, and that no filter takes for letters.
"""

import re
from collections.abc import Callable, Iterator

SECRET, SECRET_END = "\ufdd0", "\ufdd1"
_NAME, _NAME_END = "\ufdd2", "\ufdd3"
_TAGS = 0xE0000  # An id is spelt in Unicode's invisible copy of ASCII.
_OPENING = f"{_NAME}([\U000e0020-\U000e007e]*)"
_SECRET = re.compile(f"{SECRET}([^{SECRET_END}]*){SECRET_END}")
_MENTION = re.compile(f"{_OPENING}([^{_NAME}{_NAME_END}]*){_NAME_END}")
_NAME_MARK = re.compile(f"{_OPENING}|{_NAME_END}")
_ANY_MARK = re.compile(f"{_OPENING}|[{SECRET}{SECRET_END}{_NAME_END}]")
_WRITTEN = re.compile(r"\\(.)|\{([\w-]+)\||\}", re.DOTALL)


def as_secret(text: str) -> str:
    return SECRET + text.replace(SECRET, "").replace(SECRET_END, "") + SECRET_END


def as_name(entity: str, words: str) -> str:
    return _opening(entity) + without_names(words) + _NAME_END


def has_marks(text: str) -> bool:
    return SECRET in text or _NAME in text


def finished(text: str) -> str:
    """As the game master reads it."""
    return text if text.isascii() else _ANY_MARK.sub("", text)


def withheld(text: str) -> str:
    """As the players read it."""
    return re.sub(r" {2,}", " ", finished(_SECRET.sub("", text))).strip() if SECRET in text else finished(text)


def without_names(text: str) -> str:
    return _NAME_MARK.sub("", text)


def secrets_in(text: str) -> list[str]:
    return [finished(words) for words in _SECRET.findall(text)]


def mentions_in(text: str) -> Iterator[tuple[str, str]]:
    """Each entity's id, and the words that stand for it."""
    return ((_id_of(found[1]), finished(found[2])) for found in _MENTION.finditer(text))


def with_mentions(text: str, change: Callable[[str, str], str | None]) -> str:
    """`change(id, words)` gives what replaces a mention, or None to leave it."""
    return _MENTION.sub(lambda found: change(_id_of(found[1]), found[2]) or found[0], text)


def outside_mentions(text: str, change: Callable[[str], str]) -> str:
    runs = re.split(f"({_NAME}[^{_NAME_END}]*{_NAME_END})", text)
    return "".join(run if index % 2 else change(run) for index, run in enumerate(runs))


def written_out(text: str) -> str:
    """For a saved document: `{p3|Lockjaw} keeps {secret|a goat}`."""

    def visible(mark: re.Match[str]) -> str:
        if mark[1] is not None:
            return f"{{{_id_of(mark[1])}|"
        return "{secret|" if mark[0] == SECRET else "}"

    return _ANY_MARK.sub(visible, re.sub(r"[\\{}]", r"\\\g<0>", text))


def read_back(written: str) -> str:
    endings: list[str] = []

    def invisible(found: re.Match[str]) -> str:
        if found[1] is not None:
            return found[1]
        if not found[2]:
            return endings.pop() if endings else ""
        endings.append(SECRET_END if found[2] == "secret" else _NAME_END)
        return SECRET if found[2] == "secret" else _opening(found[2])

    return _WRITTEN.sub(invisible, written) + "".join(reversed(endings))


def _opening(entity: str) -> str:
    return _NAME + "".join(chr(_TAGS + ord(letter)) for letter in entity if " " <= letter <= "~")


def _id_of(tags: str) -> str:
    return "".join(chr(ord(tag) - _TAGS) for tag in tags)
