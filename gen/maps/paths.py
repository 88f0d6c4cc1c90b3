"""Walking a set of two-way links."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from heapq import heappop, heappush
from itertools import pairwise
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


def detours(path: Sequence[str], links: Iterable[Sequence[str]], cost: Callable[[str, str], float]) -> list[list[str]]:
    """For each place on `path`, the cheapest way to its end that follows it so far and then turns off."""
    links, found = [*links], []
    for index, (place, onward) in enumerate(pairwise(path)):
        left = [link for link in links if {*link} != {place, onward} and {*link}.isdisjoint(path[:index])]
        if rest := cheapest_paths(place, left, cost).get(path[-1]):
            found.append([*path[:index], *rest])
    return found
