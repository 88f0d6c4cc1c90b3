"""Walking a set of two-way links."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def neighbours(links: Iterable[Sequence[T]]) -> dict[T, list[T]]:
    near: dict[T, list[T]] = {}
    for a, b in links:
        near.setdefault(a, []).append(b)
        near.setdefault(b, []).append(a)
    return near


def paths_from(start: T, links: Iterable[Sequence[T]], avoiding: Collection[T] = ()) -> dict[T, list[T]]:
    """A shortest path to each place that can be reached, nearest first."""
    near = neighbours(links)
    paths = {} if start in avoiding else {start: [start]}
    queue = list(paths)
    for place in queue:
        for other in near.get(place, ()):
            if other not in paths and other not in avoiding:
                paths[other] = [*paths[place], other]
                queue.append(other)
    return paths


def every_path(start: T, goal: T, links: Iterable[Sequence[T]]) -> list[list[T]]:
    """All paths that visit no place twice, shortest first."""
    near = neighbours(links)
    found, queue = [], [[start]]
    for path in queue:
        if path[-1] == goal:
            found.append(path)
        else:
            queue += [[*path, other] for other in near.get(path[-1], ()) if other not in path]
    return found
