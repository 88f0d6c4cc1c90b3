"""What a batch is made of: sheets to generate, and saved documents."""

import json
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from gen import limits
from gen.data import Data
from gen.document.model import Document, fingerprint, load
from gen.errors import UserError
from gen.files import BUILT_IN_TABLES, BUILT_IN_TEMPLATES
from gen.games.catalogue import find_sheet
from gen.publish.generating import generate
from gen.publish.output import Order
from gen.tables.dealing import Dealer
from gen.tables.library import Library
from gen.tables.roller import drawn_from
from gen.version import __version__

_library, _sheet = cache(Library), cache(find_sheet)


@dataclass(frozen=True)
class Workshop:
    """All that a worker needs besides its items."""

    tables: tuple[Path, ...]
    order: Order

    def stamp(self) -> str:
        """Changes whenever the same items might come out differently."""
        roots = (BUILT_IN_TABLES, BUILT_IN_TEMPLATES, *self.tables, *self.order.style.templates)
        files = sorted(file for root in roots for file in (root, *root.rglob("*")) if file.is_file())
        return fingerprint([__version__, repr(self), *map(_file_stamp, files)])


@dataclass(frozen=True)
class Item:
    sheet: str = ""
    seed: str = ""
    options: Data = field(default_factory=dict)
    file: Path | None = None
    dealt: bytes = field(default=b"", repr=False)  # Its document, compressed, if that had to be made in turn.

    def __str__(self) -> str:
        return str(self.file or f"{self.sheet}, seed {self.seed}")

    def stamp(self) -> str:
        return (
            _file_stamp(self.file) if self.file else repr(self) + (f" {zlib.crc32(self.dealt)}" if self.dealt else "")
        )

    def document(self, workshop: Workshop, dealer: Dealer | None = None) -> Document:
        if self.dealt:
            return Document.from_dict(json.loads(zlib.decompress(self.dealt)))
        if self.file:
            return load(self.file)
        sheet = _sheet(self.sheet, workshop.order.style.templates)
        return generate(sheet, self.seed, self.options, _library(workshop.tables), dealer=dealer)


def _file_stamp(file: Path) -> str:
    return f"{file} {file.stat().st_size} {file.stat().st_mtime_ns}"


def series(sheet: str, seed: str, count: int, options: Data) -> list[Item]:
    if not 1 <= count <= limits.SHEETS:
        raise UserError(f"A batch has from 1 sheet to the limit of {limits.SHEETS:,}.")
    return [Item(sheet, f"{seed}-{number}", options) for number in range(1, count + 1)]


def dealt_across(items: Sequence[Item], workshop: Workshop) -> list[Item]:
    """One after another from the same decks, out of which the saved documents' rows are taken first."""
    if len(items) > limits.DEALT_SHEETS:
        raise UserError(f"--deal has a limit of {limits.DEALT_SHEETS:,} sheets.")
    dealer, made = Dealer(), []
    for origin in (origin for item in items if item.file for origin in item.document(workshop).origins):
        if "row" in origin:
            dealer.mark(origin["table"], drawn_from(origin).row)
    for item in items:
        with naming(item):
            packed = b"" if item.file else zlib.compress(item.document(workshop, dealer).to_json().encode(), 1)
        made.append(replace(item, dealt=packed))
    return made


@contextmanager
def naming(*items: Item) -> Iterator[None]:
    """A failure says which sheet it was."""
    name = str(items[0]) if len(items) == 1 else f"one of the sheets from {items[0]} to {items[-1]}"
    try:
        yield
    except UserError as error:
        error.problems = [problem._replace(fix=f"{problem.fix} (Making {name}.)".strip()) for problem in error.problems]
        raise
    except Exception as error:
        error.add_note(f"Making {name}.")
        raise
