"""Randomness that depends on a seed and an address, never on what was rolled before.

Only hashlib and integer arithmetic are used, so every platform and Python version agrees.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from os import urandom
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1
_SPAN = float(2**64)
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407


def key_of(*parts: object) -> int:
    text = "\0".join(map(str, parts)).encode(errors="backslashreplace")
    return int.from_bytes(blake2b(text, digest_size=8).digest())


def fresh_seed() -> str:
    """Two short words that can be read out across a table."""
    stream = Stream(int.from_bytes(urandom(8)))
    return "-".join("".join(map(stream.choice, ("bdfgklmnprstvz", "aeiou") * 2)) for _ in range(2))


def child(key: int, salt: int) -> int:
    """A key that is independent of its parent and of siblings with other salts."""
    key = (key ^ salt) * 0x9E3779B97F4A7C15 & _MASK
    return (key ^ key >> 32) * 0xD6E8FEB86659FD93 & _MASK


def pick(key: int, cumulative: Sequence[float]) -> int:
    """An index by weight, from running totals.

    Reservoir sampling with jumps: a row added at the end only ever takes picks for itself.
    """
    index, total = 0, cumulative[-1]
    while True:
        key = (key * _MULTIPLIER + _INCREMENT) & _MASK
        reach = cumulative[index] * _SPAN / (key + 1)
        if reach >= total:
            return index
        index = bisect_right(cumulative, reach)


def pick_evenly(key: int, count: int) -> int:
    """What `pick` gives when every weight is 1, with no searching."""
    index = 0
    while True:
        key = (key * _MULTIPLIER + _INCREMENT) & _MASK
        reach = (index + 1) * _SPAN / (key + 1)
        if reach >= count:
            return index
        index = int(reach)


class Stream:
    """A run of rolls that all belong to one address."""

    def __init__(self, key: int) -> None:
        self._key = key

    def below(self, bound: int) -> int:
        self._key = (self._key * _MULTIPLIER + _INCREMENT) & _MASK
        return self._key * bound >> 64

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, times: int, out_of: int) -> bool:
        return self.below(out_of) < times

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.below(_MASK))
