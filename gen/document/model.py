"""The saved document: finished text, where it came from, and what has been changed since."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_origin

from gen.data import Data
from gen.errors import SHAPE_ERRORS, Place, UserError
from gen.version import __version__

if TYPE_CHECKING:
    from gen.tables.roller import Origin
else:
    Origin = Data  # To the schema it is any mapping, and opening a document needs no roller.

FORMAT = 2
Step = list[list[Any]]  # The changes that take one state of a document to another.
_REQUIRED = ("sheet", "seed", "options", "data")
_SEALED = ("sheet", "seed", "options", "data", "definition", "marks", "rerolls", "edits", "origins", "spent")
_NUMBER_LIST = re.compile(r"\[\n[-\d\s.,\[\]]*\d[\s\]]*\]")
_RESTORE = "Mend it in a text editor, restore a copy, or generate the sheet again."


def fingerprint(value: Any) -> str:
    return blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=8).hexdigest()


def seal_of(saved: Data) -> str:
    return fingerprint([saved.get(name) or None for name in _SEALED])


@dataclass(kw_only=True)
class Document:
    format: int = FORMAT
    version: str = __version__
    sheet: str
    seed: str
    options: Data
    code: str = ""  # Pairs the players' copy with this one without giving the seed away.
    command: str = ""
    data: Data
    credits: list[str] = field(default_factory=list)
    public: dict[str, str] = field(default_factory=dict)  # Texts that quote a secret, without it. Never read back.
    marks: dict[str, list[str]] = field(default_factory=dict)  # Which words name entities or are secret.
    rolled_texts: str = ""  # A hash of each text that is not the game master's own.
    last_ids: dict[str, int] = field(default_factory=dict)
    picks: list[str] = field(default_factory=list)
    pick_attempt: int = 0  # How many sheets were passed over before one could use the picks.
    definition: Data = field(default_factory=dict)  # What a YAML sheet draws.
    generated: str = ""  # The fingerprint of `data` as the seed gave it.
    written: str = ""  # The fingerprint of the file as cyberprep wrote it, until it is edited by hand.
    rerolls: dict[str, int] = field(default_factory=dict)
    edits: dict[str, str] = field(default_factory=dict)
    origins: list[Origin] = field(default_factory=list)
    spent: list[Origin] = field(default_factory=list)
    set_aside: list[dict[str, str]] = field(default_factory=list)  # The game master's words that a change removed.
    previous: Data = field(default_factory=dict)  # The whole document before the last change.
    undo_steps: list[Step] = field(default_factory=list)
    unknown: Data = field(default_factory=dict)  # Keys that someone else added, which are saved as they came.

    @property
    def title(self) -> str:
        return str(self.data.get("title") or self.sheet)

    @property
    def changed(self) -> bool:
        return fingerprint(self.data) != self.generated

    @property
    def hand_edited(self) -> bool:
        return seal_of(vars(self)) != self.written

    def sealed(self) -> "Document":
        return replace(self, written=seal_of(vars(self)))

    def as_dict(self) -> Data:
        return {name: value for name, value in vars(self).items() if name != "unknown"} | self.unknown

    def to_json(self) -> str:
        import msgspec  # The standard library indents in Python, which takes seconds for a deep dungeon.

        text = msgspec.json.format(msgspec.json.encode(self.as_dict()), indent=1).decode()
        return _NUMBER_LIST.sub(lambda numbers: "".join(numbers[0].split()), text) + "\n"

    @classmethod
    def from_dict(cls, saved: Any) -> "Document":
        if isinstance(saved, dict) and saved.get("for") == "players":
            raise UserError("This is a players' copy.", fix="Use the game master's JSON file.")
        if not isinstance(saved, dict) or type(saved.get("format")) is not int or saved["format"] < 1:
            raise UserError("This is not a cyberprep document: it has no format number.")
        if saved["format"] > FORMAT:
            cause = f"It is in format {saved['format']}, and this cyberprep reads up to format {FORMAT}."
            raise UserError(cause, fix="Install a newer cyberprep.")
        if saved["format"] == 1:
            saved = _migrated(saved)
        _check_kinds(saved, _KINDS)
        unknown = {name: value for name, value in saved.items() if name not in _KINDS}
        return cls(**{name: saved[name] for name in saved.keys() - unknown.keys()}, unknown=unknown)


_KINDS = {item.name: get_origin(item.type) or item.type for item in fields(Document) if item.name != "unknown"}


def _check_kinds(saved: Data, names: Iterable[str]) -> None:
    for name in names:
        if (name in saved or name in _REQUIRED) and type(saved.get(name)) is not _KINDS[name]:
            raise UserError(f"Its '{name}' is missing or damaged.", fix=_RESTORE)


def _migrated(saved: Data) -> Data:
    from gen.document.migrations import NEW_IN_2, to_format_2

    _check_kinds(saved, [name for name in _KINDS if name not in NEW_IN_2])
    try:
        return to_format_2(saved)
    except SHAPE_ERRORS:
        raise UserError("Its bookkeeping has been edited into a shape that does not fit.", fix=_RESTORE) from None


def load(path: Path) -> Document:
    """Read a saved document."""
    place = Place(str(path))
    try:
        return Document.from_dict(json.loads(path.read_bytes()))
    except OSError as error:
        raise UserError(f"Cannot read it: {error.strerror}.", place) from None
    except json.JSONDecodeError as error:
        fault = error.msg.removesuffix(" at").removesuffix(" starting")
        cause = f"The JSON is cut short or broken at column {error.colno}: {fault}."
        raise UserError(cause, Place(str(path), error.lineno), _RESTORE) from None
    except UnicodeError:
        raise UserError("This is not JSON in UTF-8.", place, "If it is a saved sheet, save it as UTF-8.") from None
    except (ValueError, RecursionError):
        raise UserError("This is not JSON in UTF-8.", place, "Use the .json file saved with the sheet.") from None
    except UserError as error:
        raise error.at(place) from None
