"""A campaign's files. A step counts once its line is in the log, which is always replaced whole."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import msgspec

from gen import limits
from gen.campaign.events import FORMAT, AnyEvent, Beginning
from gen.campaign.ledger import Ledger
from gen.errors import Place, UserError
from gen.files import locked, read_text, writing

BEGINNING, LOG = "campaign.json", "log.jsonl"
JOBS, OFFERS, SET_ASIDE = "jobs", "offers", "set-aside"
SETTLED = ("fixers", "monthly_spend", "system")  # The options of a job that the ledger decides.
_MEND = "Mend it in a text editor, or restore a copy. Nothing has been changed."


class Campaign:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ledger = Ledger(_beginning(folder / BEGINNING))
        self.lines = read_text(folder / LOG).split("\n") if (folder / LOG).exists() else []
        decoder = msgspec.json.Decoder(AnyEvent)
        for number, line in enumerate(self.lines, 1):
            try:
                if line.strip():
                    self.ledger.apply(decoder.decode(line))
            except (msgspec.DecodeError, UserError) as error:
                cause = error.problems[0].cause if isinstance(error, UserError) else f"{error}."
                raise UserError(f"This line cannot be used: {cause}", Place(str(folder / LOG), number), _MEND) from None
        while self.lines and not self.lines[-1].strip():
            self.lines.pop()

    def record(self, event: AnyEvent) -> None:
        self.ledger.apply(event)
        line = msgspec.json.format(msgspec.json.encode(event), indent=0).decode()
        self._write([*self.lines, line])

    def take_back(self) -> None:
        """The line is kept, where nothing reads it."""
        undone = self.folder / SET_ASIDE / "undone.jsonl"
        _write_through(undone, (undone.read_bytes() if undone.exists() else b"") + f"{self.lines[-1]}\n".encode())
        self._write(self.lines[:-1])

    def set_aside(self, files: list[Path]) -> Path:
        """Into a new folder of their own."""
        target = next(one for n in count(1) if not (one := self.folder / SET_ASIDE / str(n)).exists())
        target.mkdir(parents=True)
        for file in files:
            file.rename(target / file.name)
        return target

    def path(self, file: str) -> Path:
        """Of a file that the log names, which cannot be elsewhere."""
        if not (path := self.folder / file).resolve().is_relative_to(self.folder.resolve()):
            raise UserError("The log names a file outside the campaign's folder.", Place(file), _MEND)
        return path

    def _write(self, lines: list[str]) -> None:
        content = "".join(f"{line}\n" for line in lines).encode()
        if len(content) > limits.FILE_BYTES:
            raise UserError("The log would be over the limit of 10 MB.", Place(str(self.folder / LOG)))
        _write_through(self.folder / LOG, content)
        self.lines = lines


@contextmanager
def changing(folder: Path) -> Iterator[Campaign]:
    """No other command can change it until this one has done."""
    with locked(folder / LOG):
        yield Campaign(folder)


def begin(folder: Path, beginning: Beginning, others: dict[str, bytes]) -> None:
    with locked(folder / LOG):
        if (folder / BEGINNING).exists() or ((folder / LOG).exists() and (folder / LOG).stat().st_size):
            raise UserError("There is already a campaign here.", Place(str(folder)), "Name another folder.")
        for name, content in others.items():
            if (folder / name).exists() and (folder / name).read_bytes() != content:
                raise UserError("A different file of this name is in the way.", Place(str(folder / name)))
        whole = msgspec.json.format(msgspec.json.encode(beginning), indent=1) + b"\n"
        for name, content in (others | {LOG: b"", BEGINNING: whole}).items():
            _write_through(folder / name, content)


def holding(file: Path) -> Path | None:
    """The campaign that this is a job of."""
    jobs = file.resolve().parent
    return jobs.parent if jobs.name == JOBS and (jobs.parent / BEGINNING).is_file() else None


def _write_through(path: Path, content: bytes) -> None:
    with writing(path) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _beginning(path: Path) -> Beginning:
    if not path.exists():
        fix = "Go to its folder or give --dir, or start one with 'campaign new DIR'."
        raise UserError("There is no campaign here.", Place(str(path.parent)), fix)
    try:
        saved = json.loads(read_text(path))
        if isinstance(saved, dict) and isinstance(saved.get("format"), int) and saved["format"] > FORMAT:
            cause = f"It is in format {saved['format']}, and this cyberprep reads campaigns up to format {FORMAT}."
            raise UserError(cause, Place(str(path)), "Install a newer cyberprep.")
        return msgspec.convert(saved, Beginning)
    except json.JSONDecodeError as error:
        raise UserError(
            f"The JSON is cut short or broken: {error.msg}.", Place(str(path), error.lineno), _MEND
        ) from None
    except (msgspec.ValidationError, RecursionError) as error:
        raise UserError(f"It cannot be used: {error}.", Place(str(path)), _MEND) from None
