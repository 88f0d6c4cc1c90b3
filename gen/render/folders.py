"""The template folders: the only place that a template, a style sheet or the PDF renderer can read."""

import re
from base64 import b64encode
from collections.abc import Sequence
from mimetypes import MimeTypes
from pathlib import Path

from gen.errors import UserError, quoted
from gen.files import BUILT_IN_TEMPLATES, read_text

_RELEASE_1, _RELEASE_1_HELPER = BUILT_IN_TEMPLATES / "release-1", "site-pages.html.j2"
_URL = re.compile(r"""url\(\s*["']?(?!data:|#)([^"')]+)["']?\s*\)""")


def find(name: str, folders: Sequence[Path]) -> Path | None:
    """The user's file of this name, or else ours. `built-in/NAME` is always ours.

    Templates that only release 1 had are searched last, or first if the user has a copy of one that they import.
    """
    ours = name.removeprefix("built-in/")
    built_in = [BUILT_IN_TEMPLATES, _RELEASE_1]
    if any((folder / _RELEASE_1_HELPER).is_file() for folder in folders):
        built_in.reverse()
    for folder in (*(reversed(folders) if ours == name else ()), *built_in):
        path = folder / ours
        if "\0" in name or not path.resolve().is_relative_to(folder.resolve()):
            raise UserError(f"{quoted(name)} is outside the template folders.", fix="Copy it into one.")
        if path.is_file():
            return path
    return None


def existing(name: str, folders: Sequence[Path]) -> Path:
    if path := find(name, folders):
        return path
    raise UserError(f"There is no {quoted(name)} in the template folders.")


def text_of(path: Path) -> str:
    return path.read_text("utf-8") if path.is_relative_to(BUILT_IN_TEMPLATES) else read_text(path)


def media_type(name: str) -> str:
    return MimeTypes().guess_type(name)[0] or "application/octet-stream"


def data_url(name: str, folders: Sequence[Path]) -> str:
    return f"data:{media_type(name)};base64,{b64encode(existing(name, folders).read_bytes()).decode()}"


def self_contained(css: str, folders: Sequence[Path]) -> str:
    return _URL.sub(lambda url: f"url({data_url(url[1], folders)})", css)
