"""A floor in play: its clock runs down a track for each encounter, while each tick brings the deadline nearer."""

from collections.abc import Iterator

from gen.dice.expression import may_be_dice
from gen.dice.faces import OPEN, Span, parse_faces
from gen.games.floor.key import stats
from gen.games.floor.model import Floor, read
from gen.games.floor.page import LAST_CALL, Met, deadline_of, meetings
from gen.games.playing import Action, Dice, Game, Gauge, RollTable, Said, nudges, one_of
from gen.games.stored import Data

_DEADLINE, _FAR = "DEADLINE", 99
_CALL = "A last call from the crew’s contact."


class Descent(Game):
    keeps_tracks = True

    def __init__(self, floors: list[Floor]) -> None:
        super().__init__()
        self.floors, self.left = floors, 0
        self.due: int = 0
        self._arrive(0)

    def actions(self) -> list[Action]:
        stairs = [Action("descend", "Take the stairs")] if self.depth + 1 < len(self.floors) else []
        return [Action("turn", "Tick the clock", self._dice), *stairs]

    def gauges(self) -> list[Gauge]:
        name = self.floor.clock.name.partition(" (")[0]
        gauges = [Gauge("Floor", str(self.depth + 1))] if self.floors[1:] else []
        gauges.append(Gauge("Tick", str(self.turn)))
        if self.is_counted:
            gauges.append(Gauge("Deadline", str(self.due), nudges("deadline"), self.due < LAST_CALL))
        if not self.tracks:
            return [*gauges, Gauge(name, "run out", urgent=True)]
        is_near = self.left <= self.floor.clock.omen
        return [*gauges, Gauge(name, str(self.left), nudges("clock"), is_near), Gauge("Track", self.tracks[0].heading)]

    def tables(self) -> list[RollTable]:
        known = self.floors[0].reference
        denizens = [
            (_faces(one.faces), f"**{one.name}** ({stats(one)}). {one.notes}".strip()) for one in known.denizens
        ]
        reactions = [(_faces(one.faces), one.text) for one in known.reactions]
        tables = [
            RollTable("Denizens", known.denizen_dice, denizens),
            RollTable("Reaction", known.reaction_dice, reactions),
        ]
        tables = [table for table in tables if may_be_dice(table.dice) and all(faces for faces, _ in table.rows)]
        for floor in self.floors:
            title = f"Encounters on floor {floor.number}" if floor.number else "Encounters"
            tables += one_of(title, [met.who for met in meetings(floor)])
        return tables

    def move(self, what: str, on: str, dice: Dice) -> Iterator[Said]:
        if what == "descend":
            self._arrive(self.depth + 1)
            arrival = self.floor.transmission
            yield Said(f"Floor {self.depth + 1}.", arrival.text if arrival else "")
        elif what == "clock":
            self.left = max(1, self.left + int(on))
            yield Said(f"The clock is at {self.left}.")
        elif what == "deadline":
            self.due = max(1, self.due + int(on))
            yield Said(f"The deadline is at {self.due}.")
        else:
            yield from self._tick(dice.roll(self._dice))
            yield from self._count_down()

    @property
    def _dice(self) -> str:
        """Format 1 did not save them."""
        clock = self.floor.clock
        return clock.dice or ("d6!" if clock.name.startswith("UNDERCLOCK") else "d6")

    def _arrive(self, depth: int) -> None:
        self.depth, self.floor = depth, (floor := self.floors[depth])
        self.tracks = meetings(floor)
        has_deadline = bool(floor.wording.deadline and floor.premise.late)
        self.is_counted = has_deadline and floor.spare_ticks > 0
        self.due = deadline_of(floor) if self.is_counted else 0
        if has_deadline and not self.is_counted:
            self.tracks.append(Met(_DEADLINE, _CALL, floor.premise.late, ""))
        self._start_track()

    def _count_down(self) -> Iterator[Said]:
        if self.due == LAST_CALL:
            yield Said("Deadline:", _CALL)
        elif self.due == 1:
            yield Said("Out of time, unless the last step has begun:", self.floor.premise.late)
        self.due = max(0, self.due - 1)

    def _start_track(self) -> None:
        is_last = bool(self.tracks) and self.tracks[0].heading == _DEADLINE
        self.left, self.is_warned = deadline_of(self.floor) if is_last else self.floor.clock.start, False

    def _tick(self, rolled: int) -> Iterator[Said]:
        self.turn += 1
        if not self.tracks:
            yield Said(f"Rolled {rolled}.", "Every track has run out.")
            return
        met, omen, landed = self.tracks[0], self.floor.clock.omen, self.left - rolled
        self.left = landed or omen
        yield Said(f"Rolled {rolled}:", "below 0." if landed < 0 else f"the clock is at {self.left}.")
        if self.left == omen or (landed < 0 and not self.is_warned):
            self.is_warned = True
            yield Said("Omen:", met.omen)
        if landed < 0:
            yield Said({_DEADLINE: "Out of time:", "BOSS": "The boss:"}.get(met.heading, "Encounter:"), met.who)
            yield from [Said("Meanwhile:", met.change)] if met.change else ()
            self.tracks.pop(0)
            self._start_track()


def _faces(typed: str) -> list[Span]:
    """A table that the user has made a list has none. Other programs need both ends."""
    return [(0 if low == -OPEN else low, min(high, _FAR)) for low, high in parse_faces(typed)] if typed else []


def game(data: Data) -> Game:
    return Descent([read(floor, Floor) for floor in data.get("floors", [data])])
