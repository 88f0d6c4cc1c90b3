"""One reader's copy of a document: all that a renderer is given."""

from dataclasses import dataclass, field

from gen.data import Data


@dataclass(frozen=True)
class View:
    sheet: str
    gm: bool
    code: str
    data: Data
    credits: list[str] = field(default_factory=list)
    command: str = ""  # Always empty for the players.
    changed: bool = False
    helpers: Data = field(default_factory=dict)  # Functions that the sheet offers its templates.
    template: str = ""  # If it is not named after the sheet.

    @property
    def title(self) -> str:
        return str(self.data.get("title") or self.sheet)
