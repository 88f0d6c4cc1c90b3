"""Where the built-in data lives, and reading and writing users' files."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gen import limits
from gen.errors import Place, UserError, quoted

_PACKAGE = Path(__file__).resolve().parent
# In a checkout the folders beside the package win, so that edits to them show at once.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
BUILT_IN_TABLES = _DATA / "tables"
BUILT_IN_TEMPLATES = _DATA / "templates"
_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252"}
_next_sweep: dict[Path, float] = {}


def read_text(path: Path) -> str:
    """A file's text with Unix line ends. The path `-` is standard input."""
    data = read_bytes(path)
    text, encoding = decoded(data, Place(str(path)))
    if encoding == _ENCODINGS["cp1252"]:
        _refuse_if_mostly_utf_8(data.decode(errors="replace"), path)
    return text


def _refuse_if_mostly_utf_8(text: str, path: Path) -> None:
    """Read as Windows-1252, all its other accents would be garbled, and perhaps saved so."""
    stray = text.count("\ufffd")
    if 0 < stray <= len(re.findall(r"[^\x00-\x7f\ufffd]", text)):
        place = Place(str(path), text.count("\n", 0, text.index("\ufffd")) + 1)
        raise UserError(
            "The file is UTF-8, but a letter on this line is not.", place, "Type it again, and save as UTF-8."
        )


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read it: {error.strerror}.", place) from None
    if len(data) > limits.FILE_BYTES:
        raise UserError("It is over the limit of 10 MB.", place, "Split it into smaller files.")
    return data


def decoded(data: bytes, place: Place, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the name of the encoding that it was read in."""
    from charset_normalizer import from_bytes

    if not encoding:
        readings = from_bytes(data, cp_isolation=[*_ENCODINGS], threshold=1.0)
        # Nearly any bytes can be read as Windows-1252, so it must not win over a reading that fits.
        if (reading := min(readings, key=lambda one: one.encoding == "cp1252", default=None)) is None:
            raise UserError("This is not text in UTF-8, UTF-16 or Windows-1252.", place, "Save it as UTF-8.")
        return re.sub(r"\r\n?", "\n", str(reading)), _ENCODINGS[reading.encoding]
    try:
        return re.sub(r"\r\n?", "\n", data.decode(encoding)), encoding
    except LookupError:
        raise UserError(f"There is no encoding {quoted(encoding)}.", fix="Try utf-8, cp1250 or shift_jis.") from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise UserError(f"This is not text in the encoding {encoding}.", place._replace(line=line)) from None


def stamp_of(path: Path) -> str:
    """It changes whenever the file does, and is empty if there is none."""
    try:
        facts = path.stat()
    except OSError:
        return ""
    return f"{facts.st_mtime_ns:x}-{facts.st_size:x}-{facts.st_ino:x}"


def write_atomically(path: Path, content: bytes) -> None:
    with writing(path) as file:
        file.write(content)


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """The file takes its name only once it is whole. A link stays a link, and a file keeps its mode."""
    target = Path(os.path.realpath(path)) if path.is_file() else path
    partial = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _sweep(target.parent)
        try:
            with partial.open("wb") as file:
                if target.is_file():
                    partial.chmod(target.stat().st_mode)
                yield file
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write it: {error.strerror}.", Place(str(path))) from None


def _sweep(folder: Path) -> None:
    """Remove what killed runs left half written. A batch fills its folder, so this gets 1% of the time at most."""
    if (began := time.monotonic()) < _next_sweep.get(folder, 0):
        return
    for partial in folder.glob(".*.*.part"):
        if (writer := partial.suffixes[-2][1:]).isdecimal() and not _is_running(int(writer)):
            with suppress(OSError):
                partial.unlink()
    _next_sweep[folder] = began + 100 * (time.monotonic() - began)


def _is_running(process: int) -> bool:
    if os.name == "nt":
        return False  # Windows has no harmless signal, and itself refuses to delete a file that is open.
    try:
        os.kill(process, 0)
    except (ProcessLookupError, OverflowError):
        return False
    except PermissionError:
        pass
    return True


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One change to a file at a time. The lock is kept out of the user's folder, and ends with its process."""
    from hashlib import blake2b
    from tempfile import gettempdir

    from filelock import FileLock, Timeout

    name = blake2b(os.fsencode(os.path.realpath(path)), digest_size=12).hexdigest()
    try:
        lock = FileLock(Path(gettempdir()) / f"cyberprep-{name}.lock", mode=0o666).acquire(limits.LOCK_SECONDS)
    except Timeout:
        cause = f"Another command has been changing it for over {limits.LOCK_SECONDS} seconds."
        raise UserError(cause, Place(str(path)), "Try again when that has finished.") from None
    with lock:
        yield


def user_folders(given: list[Path], built_in: Path) -> list[Path]:
    """The folder of that name in the working directory, then those given; later ones win."""
    local = Path(built_in.name)
    for path in given:
        if not path.exists():
            raise UserError("There is no such file or folder.", Place(str(path)))
    paths = {path.resolve(): path for path in [*([local] if local.is_dir() else []), *given]}
    return [path for resolved, path in paths.items() if resolved != built_in]
