"""A game in progress: a log of moves beside its document, and where they have brought it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from gen import limits
from gen.dice.address import Stream, fresh_seed, key_of
from gen.document.model import Document
from gen.errors import Place, UserError
from gen.files import locked, read_text, write_atomically
from gen.games.playing import Dice, Said
from gen.publish.generating import game_of

FORMAT = 1


class Move(msgspec.Struct, omit_defaults=True):
    """One line of the log. `what` is begin, tick, untick, show, hide, note, or one of the game's own actions."""

    what: str
    on: str = ""
    rolls: list[int] = []
    text: str = ""
    format: int = 0  # On `begin`, whose `on` is the code of the document.


class Entry(NamedTuple):
    turn: int
    said: list[Said]


def log_of(file: Path) -> Path:
    return file.with_suffix(".play.jsonl")


class Session:
    """Only the moves since the last `begin` count, and none if that was for another sheet of the same name."""

    def __init__(self, file: Path, document: Document) -> None:
        self.log, self.document = log_of(file), document
        self.moves = _read(self.log) if self.log.exists() else []
        self.game = game_of(document)
        self.ticked: set[str] = set()
        self.shown: list[str] = []  # The latest last.
        self.entries: list[Entry] = []
        start = max((index for index, move in enumerate(self.moves) if move.what == "begin"), default=None)
        self.has_begun = start is not None and self.moves[start].on == document.code
        for move in self.moves[start:][1:] if self.has_begun else ():
            # A reroll may since have taken away what it was done to.
            with suppress(UserError):
                self._apply(move, Stream(0))

    def make(self, what: str, on: str = "", rolls: Sequence[int] = (), text: str = "") -> None:
        move = Move(what, on, [*rolls], text)
        move.rolls = self._apply(move, Stream(key_of(fresh_seed())))
        self._write([*self.moves, *([] if self.has_begun else [self._beginning()]), move])

    def reset(self) -> None:
        """It can be stepped back from, as any move can."""
        self._write([*self.moves, self._beginning()])

    def step_back(self) -> None:
        if not self.can_step_back:
            raise UserError("There is nothing to step back from.")
        self._write(self.moves[:-1])

    @property
    def can_step_back(self) -> bool:
        return self.has_begun and len(self.moves) > 1

    def _beginning(self) -> Move:
        return Move("begin", self.document.code, format=FORMAT)

    def _apply(self, move: Move, stream: Stream) -> list[int]:
        dice = Dice(move.rolls, stream)
        if move.what in ("tick", "untick"):
            self.ticked = self.ticked | {move.on} if move.what == "tick" else self.ticked - {move.on}
        elif move.what in ("show", "hide"):
            self.shown = [one for one in self.shown if one != move.on] + ([move.on] if move.what == "show" else [])
        elif move.what == "note":
            self.entries.append(Entry(self.game.turn, [Said(move.on, move.text)]))
        elif self.game.allows(move.what, move.on):
            said = [*self.game.move(move.what, move.on, dice)]
            self.entries.append(Entry(self.game.turn, said))
        else:
            raise UserError("That cannot be done now.")
        return dice.used

    def _write(self, moves: list[Move]) -> None:
        if len(moves) > limits.MOVES:
            cause = f"The game is over the limit of {limits.MOVES:,} moves."
            raise UserError(cause, Place(str(self.log)), "Move this file away to start afresh.")
        write_atomically(self.log, msgspec.json.Encoder().encode_lines(moves))


@contextmanager
def playing(file: Path, document: Document) -> Iterator[Session]:
    with locked(log_of(file)):
        yield Session(file, document)


def _read(log: Path) -> list[Move]:
    moves, decoder = [], msgspec.json.Decoder(Move)
    for number, line in enumerate(read_text(log).split("\n"), 1):
        try:
            moves += [decoder.decode(line)] if line.strip() else []
        except msgspec.DecodeError as error:
            fix = "Mend or delete it in a text editor. Nothing has been changed."
            raise UserError(f"This line cannot be used: {error}.", Place(str(log), number), fix) from None
        if moves and moves[-1].format > FORMAT:
            raise UserError("A newer cyberprep saved this game.", Place(str(log), number), "Install that.")
    return moves
