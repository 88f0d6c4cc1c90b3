"""A table as some other tool has it, before it is mended and named."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from gen.dice.faces import Span, format_faces
from gen.errors import UserError

# Readers put these private characters round links and slots, so that all else can be escaped as plain text.
_OPEN, _SPLIT, _CLOSE = "\ufdd2", "\ufdd3", "\ufdd4"
LINK = re.compile(f"{_OPEN}([^{_SPLIT}]*){_SPLIT}([^{_SPLIT}]*){_SPLIT}([^{_CLOSE}]*){_CLOSE}")
RESERVED = re.compile("[\ufdd0-\ufdd4\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffe\uffff\ud800-\udfff]")
_LINES_NAMED = 20


@dataclass
class DraftRow:
    text: str
    faces: list[Span] = field(default_factory=list)
    weight: float = 1
    fields: dict[str, str] = field(default_factory=dict)


@dataclass(eq=False)
class Draft:
    name: str = ""
    title: str = ""
    dice: str = ""
    credit: str = ""
    line: int = 0
    rows: list[DraftRow] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)  # What other tables call it in their links.
    columns: dict[str, str] = field(default_factory=dict)  # Each heading's field, or nothing for the text.
    otherwise: str = ""  # For the rolls that no row has.
    parent: "Draft | None" = None  # It was made from part of that, and is named under it.
    is_variable: bool = False  # A bound name must match its name, so it takes no prefix.
    notes: list[str] = field(default_factory=list)  # What was mended or could not be carried over.
    failure: UserError | None = None


@dataclass
class Reading:
    """All that one file gave."""

    drafts: list[Draft] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def leave_out(self, lines: Iterable[int]) -> None:
        spans: list[Span] = []
        for line in sorted({*lines}):
            start = spans.pop()[0] if spans and spans[-1][1] == line - 1 else line
            spans.append((start, line))
        if spans:
            which = format_faces(spans[:_LINES_NAMED]) + (" and more" if spans[_LINES_NAMED:] else "")
            is_one = spans == [(spans[0][0],) * 2]
            self.notes.append(f"Left out, as no part of a table: line{'' if is_one else 's'} {which}.")

    def choice(self, parent: Draft, rows: list[DraftRow]) -> str:
        """Makes a table of options that were written inside a row, and returns its key."""
        key = f"choice {len(self.drafts)}"
        self.drafts.append(Draft("choice", line=parent.line, rows=rows, keys=[key], parent=parent))
        return key


def link(key: str, label: str, slot: str = "${@}") -> str:
    """`slot`, with @ as the table that `key` means; or `label`, if there is no such table."""
    return f"{_OPEN}{key}{_SPLIT}{label}{_SPLIT}{slot}{_CLOSE}"


def literal_slot(inner: str) -> str:
    return link("", "", f"${{{inner}}}")


def with_edge_spaces(text: str) -> str:
    """For formats in which a space at either end is part of the text."""
    return re.sub(r"^ +| +$", literal_slot('" "'), text)


def outside_links(pattern: str, replacement: str, text: str) -> str:
    runs = re.split(f"({_OPEN}[^{_CLOSE}]*{_CLOSE})", text)
    return "".join(run if index % 2 else re.sub(pattern, replacement, run) for index, run in enumerate(runs))
