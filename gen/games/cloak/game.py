"""A game in progress. It is one question after another, and all that it must remember is in its `State`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec import convert
from msgspec.structs import asdict

from gen.data import Data
from gen.dice.address import Stream, key_of
from gen.games.cloak.model import (
    VARIABLES,
    Attempt,
    Ending,
    JournalEntry,
    MadeMove,
    Objective,
    Reading,
    State,
    carried_over,
)
from gen.games.cloak.move import Move, characters_of, new_uuid, next_field_struck, unburned
from gen.games.stored import saved

MOST_OPSEC, FROZEN, BASICS_NEEDED = 4, 16, 4
CEILINGS = {"opsec": MOST_OPSEC, "risk": FROZEN}
HOPEFUL_OPSEC = 3  # The least, for the better of the two wins.
PRESSURES = {"low": range(6), "middle": range(6, 12), "high": range(12, FROZEN + 1)}  # By risk.


class Choice(NamedTuple):
    action: str  # weaken, attempt, read, spend, stop, store or pass
    take: Callable[[], None]
    character: str = ""
    variable: str = ""
    objective: int = 0


class Game:
    def __init__(self, kit: Data) -> None:
        """Carries on the kit's game, or starts one."""
        self.kit, self.objectives = kit, convert(kit["objectives"], list[Objective], strict=False)
        kit["game"] = kit["game"] or self._new()
        self.state = convert(kit["game"], State, strict=False)
        self._as_saved = saved(self.state)

    def _new(self) -> Data:
        start, uuid = self.kit["start"], self.kit["uuids"][0]
        ticked = [objective.ticked for objective in self.objectives]
        levels = {name: start[name] for name in VARIABLES}
        return {**start, **saved(State(**levels, ticked=ticked, uuid=uuid, strip=characters_of(uuid)))}

    def save(self) -> None:
        """Brings the kit's `game` up to date."""
        now = saved(self.state)
        self.kit["game"], self._as_saved = carried_over(self._as_saved, now, self.kit["game"]), now

    @property
    def _attempted(self) -> Attempt:
        if self.state.move is None:
            raise ValueError(f"the step is '{self.state.step}', but there is no move")
        return self.state.move

    @property
    def move(self) -> Move:
        return Move(self.state.strip, **asdict(self._attempted.reading))

    @property
    def unwritten(self) -> JournalEntry | None:
        return next((entry for entry in self.state.journal if entry.text is None), None)

    def level(self, name: str) -> int:
        """A variable that was added by hand is only in the kit's `game`."""
        return int(getattr(self.state, name) if name in VARIABLES else self.kit["game"][name])

    def complete(self, index: int) -> bool:
        return self.state.ticked[index] >= self.objectives[index].boxes

    def choices(self) -> list[Choice]:
        """Everything that is legal now. There is nothing once the game has ended."""
        step, stored = self.state.step, self.state.stored
        if step == "strain":
            able = [name for name in ("cloak", "dagger") if self.level(name)] or ["cloak"]
            return [Choice("weaken", partial(self._weaken, name), variable=name) for name in able]
        if step == "objective":
            return [
                Choice("attempt", partial(self._attempt, index, name), variable=name, objective=index)
                for index in self._open_objectives()
                for name in self.objectives[index].uses
            ]
        if step == "store":
            copies = [Choice("store", partial(self._store, one), one) for one in sorted(set(unburned(self.move.strip)))]
            return [*copies, Choice("pass", partial(self._store, ""))]
        if step == "reading":
            move = self.move
            choices = []
            if move.can_read:
                choices.append(Choice("read", self._read, move.next))
            if stored:
                choices.append(Choice("spend", partial(self._spend, stored), stored))
            if move.can_stop:
                choices.append(Choice("stop", self._finish_move))
            return choices
        return []

    def _open_objectives(self) -> list[int]:
        basics = [index for index, one in enumerate(self.objectives) if not one.major]
        majors_open = sum(map(self.complete, basics)) >= min(BASICS_NEEDED, len(basics))
        return [n for n in range(len(self.objectives)) if not self.complete(n) and (n in basics or majors_open)]

    def _change(self, name: str, by: int) -> None:
        if name != "risk" or self.state.risk < FROZEN:
            level = self.level(name) + by
            level = max(0, min(CEILINGS.get(name, level), level))
            if name in VARIABLES:
                setattr(self.state, name, level)
            else:
                self.kit["game"][name] = level

    def _weaken(self, name: str) -> None:
        self._change(name, -1)
        self.state.step = "objective"

    def _attempt(self, index: int, name: str) -> None:
        self.state.move, self.state.step = Attempt(index, name, Reading(self.level(name))), "reading"

    def _keep(self, move: Move) -> None:
        self._attempted.reading = Reading(move.value, move.read, move.digits, move.letters, move.misses)
        self.state.strip, self.state.step = move.strip, "reading"

    def _read(self) -> None:
        self._burned(self.move.next, self.move.read_next())

    def _spend(self, character: str) -> None:
        self.state.stored = ""
        self._burned(character, self.move.burn(character))

    def _burned(self, character: str, move: Move) -> None:
        self._keep(move)
        self._change("risk", character in self.kit["flaw_letters"])
        if character == "e" and not self.state.stored and move.next:
            self.state.step = "store"

    def _store(self, character: str) -> None:
        self.state.stored, self.state.step = character, "reading"

    def _finish_move(self) -> None:
        state, move, index = self.state, self.move, self._attempted.objective
        objective = self.objectives[index]
        state.ticked[index] = min(objective.boxes, state.ticked[index] + move.boxes)
        self._change("risk", not move.boxes)
        if not move.next:
            self._draw_uuid()
        if self.complete(index):
            for name, by in objective.changes.items():
                self._change(name, by)
            if objective.strikes:
                state.strip = next_field_struck(state.strip)
        state.moves.append(
            MadeMove(objective=index, variable=self._attempted.variable, risk=state.risk, **move.summary())
        )
        state.move = None
        self._call_for_writing(index, move)
        self._begin_turn()

    def _draw_uuid(self) -> None:
        state, printed = self.state, self.kit["uuids"]
        used = state.uuids_used
        uuid = printed[used] if used < len(printed) else new_uuid(Stream(key_of(state.uuid)))
        state.uuid, state.uuids_used, state.strip = uuid, used + 1, characters_of(uuid)
        self._change("risk", 1)

    def _begin_turn(self) -> None:
        state = self.state
        if all(self.complete(index) for index, one in enumerate(self.objectives) if one.major):
            self._end("hopeful" if state.opsec >= HOPEFUL_OPSEC else "triumph")
            return
        frozen = state.risk >= FROZEN
        self._change("opsec", -frozen)
        state.step = "strain" if frozen else "objective"
        if not state.opsec:
            self._end("loss")

    def _end(self, ending: Ending) -> None:
        self.state.step, self.state.ending = "over", ending
        self._ask("epilogue", "", self.kit["prompts"]["epilogue"][ending][0])
        fates = self.kit["prompts"]["fate"]["loss" if ending == "loss" else "win"]
        for personage, prompt in zip(self.kit["personages"], fates, strict=False):
            self._ask("fate", personage["name"], prompt)

    def _call_for_writing(self, index: int, move: Move) -> None:
        name, state = self.objectives[index].name, self.state
        for _ in range(move.letters.count("c")):
            case = next((case for case, risks in PRESSURES.items() if state.risk in risks), "high")
            pressure = self._prompt("pressure", case, "scene")
            self._ask(
                "scene", name, f"{pressure} {self._prompt('scene', 'success' if move.boxes else 'failure', 'scene')}"
            )
        if self.complete(index):
            failed = any(made.objective == index and not made.success for made in state.moves)
            self._ask("report", name, self._prompt("report", "troubled" if failed else "clean", "report"))

    def _prompt(self, kind: str, case: str, counting: str) -> str:
        prompts: list[str] = self.kit["prompts"][kind][case]
        return prompts[sum(entry.kind == counting for entry in self.state.journal) % len(prompts)]

    def _ask(self, kind: str, about: str, prompt: str) -> None:
        state = self.state
        state.journal.append(
            JournalEntry(kind=kind, about=about, prompt=prompt, text=None, move=len(state.moves), risk=state.risk)
        )
