"""The saved document: finished text, where it came from, and what has been changed since."""

import json
import re
from dataclasses import dataclass, field, fields, replace
from hashlib import blake2b
from pathlib import Path
from typing import Any, get_origin

from gen.errors import Place, UserError
from gen.version import __version__

FORMAT = 1
Data = dict[str, Any]
_REQUIRED = ("sheet", "seed", "options", "data")
_NUMBER_LIST = re.compile(r"\[\n[-\d\s.,\[\]]*\d[\s\]]*\]")
_RESTORE = "Mend it in a text editor, restore a copy, or generate the sheet again."


def fingerprint(value: Any) -> str:
    return blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=8).hexdigest()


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
    public: dict[str, str] = field(default_factory=dict)  # Texts that quote a secret, without it.
    definition: Data = field(default_factory=dict)  # What a YAML sheet draws.
    generated: str = ""  # The fingerprint of `data` as the seed gave it.
    written: str = ""  # The fingerprint of the file as cyberprep wrote it, until it is edited by hand.
    rerolls: dict[str, int] = field(default_factory=dict)
    edits: dict[str, str] = field(default_factory=dict)
    origins: list[Data] = field(default_factory=list)
    spent: list[Data] = field(default_factory=list)
    previous: Data = field(default_factory=dict)  # The whole document before the last change.
    unknown: Data = field(default_factory=dict)  # Keys that someone else added, which are saved as they came.

    @property
    def title(self) -> str:
        return str(self.data.get("title") or self.sheet)

    @property
    def changed(self) -> bool:
        return fingerprint(self.data) != self.generated

    @property
    def hand_edited(self) -> bool:
        return self.sealed().written != self.written

    def sealed(self) -> "Document":
        return replace(self, written=fingerprint(vars(self) | {"written": "", "previous": {}, "unknown": {}}))

    def as_dict(self) -> Data:
        return {name: value for name, value in vars(self).items() if name != "unknown"} | self.unknown

    def to_json(self) -> str:
        text = json.dumps(self.as_dict(), ensure_ascii=False, indent=1)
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
        known = {item.name: get_origin(item.type) or item.type for item in fields(cls) if item.name != "unknown"}
        for name, kind in known.items():
            if (name in saved or name in _REQUIRED) and type(saved.get(name)) is not kind:
                raise UserError(f"Its '{name}' is missing or damaged.", fix=_RESTORE)
        unknown = {name: value for name, value in saved.items() if name not in known}
        return cls(**{name: saved[name] for name in saved.keys() - unknown.keys()}, unknown=unknown)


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
    except (ValueError, RecursionError):
        raise UserError("This is not JSON in UTF-8.", place, "Use the .json file saved with the sheet.") from None
    except UserError as error:
        raise error.at(place) from None
