"""An evening in play: the Reality Die, and what happens at each face of it."""

from collections.abc import Iterator

from gen.games.empire import placing
from gen.games.empire.model import Evening, read
from gen.games.empire.page import at_rung
from gen.games.playing import Action, Dice, Game, Gauge, RollTable, Said, nudges, one_of
from gen.games.stored import Data
from gen.text import sentence

_TOP, _QUIET_SCENES = 6, 2


class Unravelling(Game):
    def __init__(self, evening: Evening) -> None:
        super().__init__()
        self.evening = evening
        self.reality = self.lowest = _TOP
        self.quiet = 0

    def actions(self) -> list[Action]:
        return [
            Action("turn", "Reality box", "d6"),
            Action("quiet", "A scene with no roll"),
            Action("bad", "Bad Thing", "d6"),
            Action("slow", "Play slows", "d6"),
        ]

    def gauges(self) -> list[Gauge]:
        die = Gauge(
            "Reality Die", str(self.reality), nudges("reality"), self.reality in placing.DARK_FACES, public=True
        )
        return [Gauge("Rolls", str(self.turn)), die]

    def tables(self) -> list[RollTable]:
        return [*one_of("When play slows", self.evening.happenings), *one_of("Bad Things", self.evening.bad_things)]

    def move(self, what: str, on: str, dice: Dice) -> Iterator[Said]:
        if what == "turn":
            yield from self._roll(dice.roll("d6"))
        elif what == "reality":
            yield from self._turn_to(self.reality + int(on))
        elif what == "quiet":
            self.quiet = (self.quiet + 1) % _QUIET_SCENES
            yield Said("A scene with no roll.", "One more, and the die falls." if self.quiet else "That makes two.")
            yield from () if self.quiet else self._turn_to(self.reality - 1)
        else:
            texts, face = self.evening.bad_things if what == "bad" else self.evening.happenings, dice.roll("d6")
            yield Said(f"Rolled {face}:", next(iter(texts[face - 1 :]), "Nothing."))

    def _roll(self, face: int) -> Iterator[Said]:
        self.turn, self.quiet = self.turn + 1, 0
        outcome = placing.outcome((0, 0, face), self.reality, reached_two=self.lowest <= max(placing.DARK_FACES))
        if outcome.reality < self.reality:
            yield Said(f"{face} in the Reality box.")
            yield from self._turn_to(outcome.reality)
        else:
            yield Said(f"{face}: Reality holds.", "The player may turn the die up." if outcome.may_turn_up else "")

    def _turn_to(self, face: int) -> Iterator[Said]:
        self.reality = max(1, min(_TOP, face))
        rung = next((one for one in self.evening.mat.track if one.face == self.reality), None)
        yield Said(f"The Reality Die is at {self.reality}.", sentence(rung.text) if rung else "")
        if self.reality < self.lowest:
            self.lowest = self.reality
            yield from (Said(line.label, line.text) for line in (at_rung(self.evening, rung).lines if rung else ()))


def game(data: Data) -> Game:
    return Unravelling(read(data))
