"""A game in progress. It is one question after another, and all its state is plain data under `game`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gen.dice.address import Stream, key_of
from gen.games.cloak.move import Move, characters_of, new_uuid, next_field_struck, unburned
from gen.games.sheet import Data

MOST_OPSEC, FROZEN, BASICS_NEEDED = 4, 16, 4


class Choice(NamedTuple):
    action: str  # weaken, attempt, read, spend, stop, store or pass
    take: Callable[[], None]
    character: str = ""
    variable: str = ""
    objective: int = 0


class Game:
    def __init__(self, kit: Data) -> None:
        """Carries on the kit's game, in place, or starts one."""
        self.kit, self.objectives = kit, kit["objectives"]
        kit["game"] = kit["game"] or {
            **kit["start"],
            "ticked": [objective["ticked"] for objective in self.objectives],
            "uuid": kit["uuids"][0],
            "uuids_used": 1,
            "strip": characters_of(kit["uuids"][0]),
            "stored": "",
            "step": "objective",
            "move": None,
            "moves": [],
            "journal": [],  # An entry whose text is null is still to be written.
            "ending": None,
        }
        self.state: Data = kit["game"]

    @property
    def move(self) -> Move:
        return Move(self.state["strip"], **self.state["move"]["reading"])

    @property
    def unwritten(self) -> Data | None:
        return next((entry for entry in self.state["journal"] if entry["text"] is None), None)

    def complete(self, index: int) -> bool:
        return bool(self.state["ticked"][index] >= self.objectives[index]["boxes"])

    def choices(self) -> list[Choice]:
        """Everything that is legal now. There is nothing once the game has ended."""
        step, stored = self.state["step"], self.state["stored"]
        if step == "strain":
            able = [name for name in ("cloak", "dagger") if self.state[name]] or ["cloak"]
            return [Choice("weaken", partial(self._weaken, name), variable=name) for name in able]
        if step == "objective":
            return [
                Choice("attempt", partial(self._attempt, index, name), variable=name, objective=index)
                for index in self._open_objectives()
                for name in self.objectives[index]["uses"]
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
                choices.append(Choice("spend", self._spend, stored))
            if move.can_stop:
                choices.append(Choice("stop", self._finish_move))
            return choices
        return []

    def _open_objectives(self) -> list[int]:
        basics = [index for index, one in enumerate(self.objectives) if not one["major"]]
        majors_open = sum(map(self.complete, basics)) >= min(BASICS_NEEDED, len(basics))
        return [n for n in range(len(self.objectives)) if not self.complete(n) and (n in basics or majors_open)]

    def _change(self, name: str, by: int) -> None:
        if name != "risk" or self.state["risk"] < FROZEN:
            most = {"opsec": MOST_OPSEC, "risk": FROZEN}.get(name, self.state[name] + by)
            self.state[name] = max(0, min(most, self.state[name] + by))

    def _weaken(self, name: str) -> None:
        self._change(name, -1)
        self.state["step"] = "objective"

    def _attempt(self, index: int, name: str) -> None:
        self.state["move"] = {"objective": index, "variable": name}
        self._keep(Move(self.state["strip"], self.state[name]))

    def _keep(self, move: Move) -> None:
        reading = move._asdict()
        self.state["strip"] = reading.pop("strip")
        self.state["move"]["reading"] = reading
        self.state["step"] = "reading"

    def _read(self) -> None:
        self._burned(self.move.next, self.move.read_next())

    def _spend(self) -> None:
        character, self.state["stored"] = self.state["stored"], ""
        self._burned(character, self.move.burn(character))

    def _burned(self, character: str, move: Move) -> None:
        self._keep(move)
        self._change("risk", character in self.kit["flaw_letters"])
        if character == "e" and not self.state["stored"] and move.next:
            self.state["step"] = "store"

    def _store(self, character: str) -> None:
        self.state |= {"stored": character, "step": "reading"}

    def _finish_move(self) -> None:
        state, move, index = self.state, self.move, self.state["move"]["objective"]
        objective = self.objectives[index]
        state["ticked"][index] = min(objective["boxes"], state["ticked"][index] + move.boxes)
        self._change("risk", not move.boxes)
        if not move.next:
            self._draw_uuid()
        if self.complete(index):
            for name, by in objective["changes"].items():
                self._change(name, by)
            if objective["strikes"]:
                state["strip"] = next_field_struck(state["strip"])
        made = {"objective": index, "variable": state["move"]["variable"], **move.summary(), "risk": state["risk"]}
        state["moves"].append(made)
        state["move"] = None
        self._call_for_writing(index, move)
        self._begin_turn()

    def _draw_uuid(self) -> None:
        state, printed = self.state, self.kit["uuids"]
        used = state["uuids_used"]
        uuid = printed[used] if used < len(printed) else new_uuid(Stream(key_of(state["uuid"])))
        state |= {"uuid": uuid, "uuids_used": used + 1, "strip": characters_of(uuid)}
        self._change("risk", 1)

    def _begin_turn(self) -> None:
        state = self.state
        if all(self.complete(index) for index, one in enumerate(self.objectives) if one["major"]):
            self._end("hopeful" if state["opsec"] >= 3 else "triumph")
            return
        frozen = state["risk"] >= FROZEN
        self._change("opsec", -frozen)
        state["step"] = "strain" if frozen else "objective"
        if not state["opsec"]:
            self._end("loss")

    def _end(self, ending: str) -> None:
        self.state |= {"step": "over", "ending": ending}
        self._ask("epilogue", "", self.kit["prompts"]["epilogue"][ending][0])
        fates = self.kit["prompts"]["fate"]["loss" if ending == "loss" else "win"]
        for personage, prompt in zip(self.kit["personages"], fates, strict=False):
            self._ask("fate", personage["name"], prompt)

    def _call_for_writing(self, index: int, move: Move) -> None:
        name, state = self.objectives[index]["name"], self.state
        for _ in range(move.letters.count("c")):
            pressure = self._prompt("pressure", ("low", "middle", "high")[min(2, state["risk"] // 6)], "scene")
            self._ask(
                "scene", name, f"{pressure} {self._prompt('scene', 'success' if move.boxes else 'failure', 'scene')}"
            )
        if self.complete(index):
            failed = any(made["objective"] == index and not made["success"] for made in state["moves"])
            self._ask("report", name, self._prompt("report", "troubled" if failed else "clean", "report"))

    def _prompt(self, kind: str, case: str, counting: str) -> str:
        prompts: list[str] = self.kit["prompts"][kind][case]
        return prompts[sum(entry["kind"] == counting for entry in self.state["journal"]) % len(prompts)]

    def _ask(self, kind: str, about: str, prompt: str) -> None:
        entry = {"kind": kind, "about": about, "prompt": prompt, "text": None}
        self.state["journal"].append(entry | {"move": len(self.state["moves"]), "risk": self.state["risk"]})
