"""Where groups sit in two facing columns, and which track round the outside joins each pair of rivals."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

Pair = tuple[int, int]


class Seating(NamedTuple):
    """Groups clockwise from the top: down the right-hand column, then up the left."""

    ring: list[int]
    on_right: int


class Feud(NamedTuple):
    """Runs clockwise from one seat in the ring to another. Track 0 is innermost."""

    start: int
    end: int
    track: int


def seat(heights: Sequence[float], rivals: Sequence[Pair], room: float) -> Seating:
    """Swaps groups for as long as that evens the columns or brings rivals together."""
    count, total = len(heights), sum(heights)

    def judged(ring: list[int]) -> tuple[float, int]:
        right, tallest, on_right = 0.0, total, count
        for seats, group in enumerate(ring, 1):
            right += heights[group]
            if max(right, total - right) < tallest:
                tallest, on_right = max(right, total - right), seats
        cost = tallest / 2 + 50 * max(0, tallest - room)
        for a, b in rivals:
            first, second = ring.index(a), ring.index(b)
            cost += min(abs(first - second), count - abs(first - second))
            if (first < on_right) != (second < on_right):
                cost += 1
        return cost, on_right

    ring = list(range(count))
    cost, on_right = judged(ring)
    improving = True
    while improving:
        improving = False
        for a, b in combinations(range(count), 2):
            swapped, moved = list(ring), list(ring)
            swapped[a], swapped[b] = ring[b], ring[a]
            moved.insert(b, moved.pop(a))
            for trial in (swapped, moved):
                if (verdict := judged(trial))[0] < cost - 1e-6:
                    ring, (cost, on_right), improving = trial, verdict, True
    return Seating(ring, on_right)


def lay_tracks(seating: Seating, rivals: Sequence[Pair], tracks: int, ports: int) -> list[Feud]:
    """Short feuds go inside long ones. One that finds no free track, or no free port at an end, is left out."""
    count = len(seating.ring)

    def stretch(start: int, end: int) -> set[int]:
        return {(start + step) % count for step in range((end - start) % count)}

    def length(ends: Pair) -> int:
        return len(stretch(*ends)) + 2 * len(stretch(*ends) & {seating.on_right - 1, count - 1})

    seats = [(seating.ring.index(a), seating.ring.index(b)) for a, b in rivals]
    used: list[set[int]] = [set() for _ in range(tracks)]
    feuds: list[Feud] = []
    for ends in sorted((min((a, b), (b, a), key=length) for a, b in seats), key=length):
        track = next((track for track in range(tracks) if not used[track] & stretch(*ends)), None)
        if track is not None and all(sum(1 for feud in feuds if end in feud[:2]) < ports for end in ends):
            used[track] |= stretch(*ends)
            feuds.append(Feud(*ends, track))
    return feuds
