"""Walking a set of two-way links."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from heapq import heappop, heappush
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


def cheapest_paths(
    start: str, links: Iterable[Sequence[str]], cost: Callable[[str, str], float]
) -> dict[str, list[str]]:
    """To each place that can be reached. `cost` is that of a step from one place to the next."""
    near, paths, queue = neighbours(links), dict[str, list[str]](), [(0.0, [start])]
    while queue:
        spent, path = heappop(queue)
        if (place := path[-1]) not in paths:
            paths[place] = path
            for other in (other for other in near.get(place, ()) if other not in paths):
                heappush(queue, (spent + cost(place, other), [*path, other]))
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
