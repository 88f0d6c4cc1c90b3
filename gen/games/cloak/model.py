"""A game in progress, as it is saved under the kit's `game`."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType, field

VARIABLES = ("opsec", "cloak", "dagger", "risk")
Step = Literal["objective", "reading", "store", "strain", "over"]
Ending = Literal["hopeful", "triumph", "loss"]


class Objective(Struct, kw_only=True):
    name: str
    boxes: int
    ticked: int = 0  # At the start.
    uses: list[str]
    major: bool
    changes: dict[str, int]  # To variables, when it is complete.
    strikes: bool


class Reading(Struct):
    """A `Move`, less the strip, which outlasts it."""

    value: int
    read: int = 0
    digits: str = ""
    letters: str = ""
    misses: int = 0


class Attempt(Struct):
    objective: int
    variable: str
    reading: Reading


class MadeMove(Struct, kw_only=True):
    objective: int
    variable: str = ""
    read: int = 0
    total: int = 0
    success: bool
    boxes: int = 0
    scenes: int = 0
    letters: list[str] = field(default_factory=list)
    risk: int = 0  # Afterwards.


class JournalEntry(Struct, kw_only=True):
    kind: str
    about: str = ""
    prompt: str = ""
    text: str | None  # None while it is still to be written.
    move: int | None = None
    risk: int | None = None
    draft: list[str] | UnsetType = UNSET  # The lines so far, while it is being written.


class State(Struct, kw_only=True):
    opsec: int
    cloak: int
    dagger: int
    risk: int
    ticked: list[int]
    uuid: str
    uuids_used: int = 1
    strip: str
    stored: str | None = ""
    step: Step = "objective"
    move: Attempt | None = None
    moves: list[MadeMove] = field(default_factory=list)
    journal: list[JournalEntry] = field(default_factory=list)
    ending: Ending | None = None


def carried_over(before: Any, after: Any, held: Any) -> Any:
    """`held`, changed as `before` was to `after`, so that keys added by hand stay. A game's lists only ever grow."""
    if before == after:
        return held
    if all(isinstance(one, dict) for one in (before, after, held)):
        kept = {name: value for name, value in held.items() if name in after or name not in before}
        return kept | {
            name: carried_over(before.get(name), value, held.get(name))
            for name, value in after.items()
            if name not in before or value != before[name]
        }
    if all(isinstance(one, list) for one in (before, after, held)):
        return [*map(carried_over, before, after, held), *after[len(before) :]]
    return after
