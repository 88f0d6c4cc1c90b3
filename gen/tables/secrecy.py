"""Marks that follow secret text through slots, so that it can be kept from the players."""

import re

_OPEN, _CLOSE = "\ufdd0", "\ufdd1"  # Unicode keeps these two for a program's own use.
_MARKED = re.compile(f"{_OPEN}[^{_CLOSE}]*{_CLOSE}")


def marked(text: str) -> str:
    return f"{_OPEN}{revealed(text)}{_CLOSE}"


def has_secret(text: str) -> bool:
    return _OPEN in text


def revealed(text: str) -> str:
    return text.replace(_OPEN, "").replace(_CLOSE, "")


def withheld(text: str) -> str:
    return re.sub(r" {2,}", " ", _MARKED.sub("", text)).strip()
