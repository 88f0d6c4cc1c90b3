"""A sheet in play: what can be pressed, what it comes to, and the numbers that stay in view."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gen.dice.address import Stream
from gen.dice.expression import parse, roll
from gen.dice.faces import Span
from gen.dice.odds import totals
from gen.errors import UserError


class Action(NamedTuple):
    what: str
    label: str
    dice: str = ""  # What it rolls first, for which a number from real dice may be given.
    on: str = ""


class Gauge(NamedTuple):
    name: str
    value: str
    actions: Sequence[Action] = ()
    urgent: bool = False
    public: bool = False  # The players keep it too.
    note: str = ""


class Said(NamedTuple):
    label: str
    text: str = ""


class RollTable(NamedTuple):
    title: str
    dice: str
    rows: list[tuple[list[Span], str]]


def one_of(title: str, texts: Sequence[str]) -> list[RollTable]:
    """A table with a face for each, or none if there is nothing to roll."""
    rows = [([(face, face)], text) for face, text in enumerate(texts, 1)]
    return [RollTable(title, f"d{len(rows)}", rows)] if rows[1:] else []


class Dice:
    """The numbers of one move: those that were typed or recorded, and then fresh ones."""

    def __init__(self, given: Sequence[int], stream: Stream) -> None:
        self.given, self._stream = [*given], stream
        self.used: list[int] = []

    def roll(self, expression: str) -> int:
        dice = parse(expression)
        if self.given and self.given[0] not in totals(dice):
            raise UserError(f"{expression} cannot roll {self.given[0]}.")
        self.used.append(self.given.pop(0) if self.given else roll(dice, self._stream))
        return self.used[-1]


class Game:
    """As it is, it only counts turns, which does for a sheet with no clock."""

    panel_title = ""
    keeps_tracks = False  # In place of those that its sheet prints.

    def __init__(self) -> None:
        self.turn = 0

    def actions(self) -> list[Action]:
        """The first is the one that a turn takes."""
        return [Action("turn", "Next turn")]

    def gauges(self) -> list[Gauge]:
        return [Gauge("Turn", str(self.turn))]

    def panel(self) -> list[Gauge]:
        """Those that are too many for the bar."""
        return []

    def reached(self) -> dict[str, str]:
        """The ids of the devices that the hacker has been in, each with how that now stands."""
        return {}

    def tables(self) -> list[RollTable]:
        """The sheet's own, for a program that rolls them."""
        return []

    def allows(self, what: str, on: str) -> bool:
        attached = (action for gauge in (*self.gauges(), *self.panel()) for action in gauge.actions)
        return any((action.what, action.on) == (what, on) for action in (*self.actions(), *attached))

    def move(self, what: str, on: str, dice: Dice) -> Iterator[Said]:
        self.turn += 1
        yield Said(f"Turn {self.turn}.")


def nudges(what: str) -> list[Action]:
    """For when the story, and not the dice, moves a number."""
    return [Action(what, "−1", on="-1"), Action(what, "+1", on="1")]
