"""Where the built-in data lives, and reading and writing users' files."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from gen import limits
from gen.errors import Place, UserError

_PACKAGE = Path(__file__).resolve().parent
# In a checkout the folders beside the package win, so that edits to them show at once.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
BUILT_IN_TABLES = _DATA / "tables"
BUILT_IN_TEMPLATES = _DATA / "templates"


def read_text(path: Path) -> str:
    """A file's text with Unix line ends. The path `-` is standard input."""
    from charset_normalizer import from_bytes

    place = Place(str(path))
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read it: {error.strerror}.", place) from None
    if len(data) > limits.FILE_BYTES:
        raise UserError("It is over the limit of 10 MB.", place, "Split it into smaller files.")
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0)
    # Nearly any bytes can be read as Windows-1252, so it must not win over a reading that fits.
    text = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if text is None:
        raise UserError("This is not a text file.", place, "Save it as UTF-8.")
    return re.sub(r"\r\n?", "\n", str(text))


def write_atomically(path: Path, content: bytes) -> None:
    with writing(path) as file:
        file.write(content)


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """The file takes its name only once it is whole."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                yield file
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write it: {error.strerror}.", Place(str(path))) from None


def user_folders(given: list[Path], built_in: Path) -> list[Path]:
    """The folder of that name in the working directory, then those given; later ones win."""
    local = Path(built_in.name)
    for path in given:
        if not path.exists():
            raise UserError("There is no such file or folder.", Place(str(path)))
    paths = {path.resolve(): path for path in [*([local] if local.is_dir() else []), *given]}
    return [path for resolved, path in paths.items() if resolved != built_in]
