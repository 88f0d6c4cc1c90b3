"""Cutting a zone into rooms, each of which touches a corridor if it can."""

from collections.abc import Collection, Iterator, Sequence
from math import log

from gen.dice.address import Stream
from gen.maps.buildings.variants import capacity
from gen.maps.plan import Square
from gen.maps.squares import regions

_NARROWEST = 3


def shares(areas: Sequence[int], capacities: Sequence[int], rooms: int, stream: Stream) -> list[int]:
    """How many rooms each zone gets: one, and the rest wherever rooms would otherwise be largest."""
    counts, leanings = [1] * len(areas), [stream.between(75, 125) for _ in areas]
    for _ in range(rooms - len(areas)):
        roomy = (n for n in range(len(areas)) if counts[n] < capacities[n])
        counts[max(roomy, key=lambda n: areas[n] * leanings[n] / (counts[n] + 0.5))] += 1
    return counts


def cut(zone: set[Square], rooms: int, frontage: Collection[Square], stream: Stream) -> list[set[Square]] | None:
    """`frontage` are its squares that lie along a corridor. None if it cannot be done."""
    if rooms == 1:
        return [zone]
    front = [square for square in frontage if square in zone]
    for _, axis, line, first in sorted(_cuts(zone, rooms, front, stream))[:4]:
        near = {square for square in zone if square[axis] < line}
        halves = ((near, first), (zone - near, rooms - first))
        if all(len(list(regions(half))) == 1 for half, _ in halves):
            one, other = (cut(half, count, front, stream) for half, count in halves)
            if one and other:
                return one + other
    return None


def _cuts(zone: set[Square], rooms: int, front: list[Square], stream: Stream) -> Iterator[tuple[float, int, int, int]]:
    """Each straight cut as its cost, its axis, its line and the number of rooms before it."""
    for axis in (0, 1):
        slices: dict[int, list[int]] = {}
        for square in zone:
            slices.setdefault(square[axis], []).append(square[1 - axis])
        start = min(slices)
        spans = [(min(slices[n]), max(slices[n]) + 1, len(slices[n])) for n in sorted(slices)]
        bends = [0, *(n for n in range(1, len(spans)) if spans[n] != spans[n - 1]), len(spans)]
        for offset in range(_NARROWEST, len(spans) - _NARROWEST + 1):
            if offset not in bends and any(abs(offset - bend) < _NARROWEST for bend in bends):
                continue
            ideal = rooms * sum(span[2] for span in spans[:offset]) / len(zone)
            first = min(rooms - 1, max(1, round(ideal)))
            before = sum(square[axis] < start + offset for square in front)
            cost = _cost(spans[:offset], first, before) + _cost(spans[offset:], rooms - first, len(front) - before)
            if cost < float("inf"):
                yield cost + abs(ideal - first) + stream.below(100) / 70, axis, start + offset, first


def _cost(spans: list[tuple[int, int, int]], rooms: int, frontage: int) -> float:
    area, length = sum(span[2] for span in spans), len(spans)
    depth = max(span[1] for span in spans) - min(span[0] for span in spans)
    if rooms > capacity(area, length, depth) or area < 12 or depth < _NARROWEST:
        return float("inf")
    thin = min(abs(log(length / rooms / depth)), abs(log(depth / rooms / length)))
    ragged = 1 if area < length * depth else 0
    return thin + ragged + 3 * max(0, rooms - frontage // 2)
