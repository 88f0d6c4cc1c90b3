"""One move: reading and burning the characters of a UUID."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict
from uuid import UUID

from gen.dice.address import Stream
from gen.errors import UserError, quoted

BURNED = "."
TARGET = 16
FIELDS = ((0, 8), (8, 12), (12, 16), (16, 20), (20, 32))


def new_uuid(stream: Stream) -> str:
    return str(UUID(bytes=bytes(stream.below(256) for _ in range(16)), version=4))


def characters_of(text: str) -> str:
    try:
        return UUID("".join(character for character in text.lower() if character not in " ‐‑–—")).hex
    except ValueError:
        fix = "It has 32 characters from 0 to 9 and a to f, such as 9521c0de-7a18-4b36-8e07-52c9d3a61f70."
        raise UserError(f"{quoted(text)} is not a UUID.", fix=fix) from None


def unburned(strip: str) -> str:
    return strip.replace(BURNED, "")


def next_field_struck(strip: str) -> str:
    """The active field holds the next unburned character."""
    position = len(strip) - len(strip.lstrip(BURNED))
    start, end = next((field for field in FIELDS if field[0] > position), (0, 0))
    return strip[:start] + BURNED * (end - start) + strip[end:]


class Summary(TypedDict):
    read: int
    total: int
    success: bool
    boxes: int
    scenes: int
    letters: list[str]


class Move(NamedTuple):
    strip: str  # The UUID's 32 characters, with a dot for each that is burned.
    value: int
    read: int = 0
    digits: str = ""
    letters: str = ""
    misses: int = 0  # Each f that found no 4.

    @property
    def next(self) -> str:
        return unburned(self.strip)[:1]

    @property
    def can_read(self) -> bool:
        return bool(self.next) and self.read < self.value * (1 + self.letters.count("b"))

    @property
    def can_stop(self) -> bool:
        return self.read >= self.value or not self.next.isdigit()

    @property
    def total(self) -> int:
        digits = sorted(map(int, self.digits), reverse=True)
        return max(0, sum(digits) + sum(digits[: self.letters.count("d")]) - 4 * self.misses)

    @property
    def boxes(self) -> int:
        if self.total < TARGET:
            return 0
        return 2 if "a" in self.letters else 1

    def read_next(self) -> "Move":
        return self._replace(strip=self.strip.replace(self.next, BURNED, 1), read=self.read + 1).burn(self.next)

    def burn(self, character: str) -> "Move":
        """What a character does, whether it was read or was a stored copy."""
        if character.isdigit():
            return self._replace(digits=self.digits + character)
        move = self._replace(letters=self.letters + character)
        if character != "f":
            return move
        fours = self.strip.count("4")
        strip, digits = self.strip.replace("4", BURNED), self.digits + "4" * fours
        return move._replace(strip=strip, digits=digits, misses=self.misses if fours else self.misses + 1)

    def risks(self, flaw_letters: Sequence[str]) -> dict[str, int]:
        """What ending here adds to risk, by cause."""
        flawed = sum(letter in flaw_letters for letter in self.letters)
        return {"failure": int(not self.boxes), "flaw": flawed, "spent_uuid": int(not self.next)}

    def summary(self) -> Summary:
        return {
            "read": self.read,
            "total": self.total,
            "success": bool(self.boxes),
            "boxes": self.boxes,
            "scenes": self.letters.count("c"),
            "letters": list(self.letters),
        }


def legal_ends(move: Move) -> list[Move]:
    """Every place where the move can stop, without a stored copy."""
    later = legal_ends(move.read_next()) if move.can_read else []
    return [move, *later] if move.can_stop else later
