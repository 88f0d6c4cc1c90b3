"""Walking a set of two-way links."""

from collections.abc import Collection, Iterable, Sequence


def neighbours(links: Iterable[Sequence[str]]) -> dict[str, list[str]]:
    near: dict[str, list[str]] = {}
    for a, b in links:
        near.setdefault(a, []).append(b)
        near.setdefault(b, []).append(a)
    return near


def paths_from(start: str, links: Iterable[Sequence[str]], avoiding: Collection[str] = ()) -> dict[str, list[str]]:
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


def every_path(start: str, goal: str, links: Iterable[Sequence[str]]) -> list[list[str]]:
    """All paths that visit no place twice, shortest first."""
    near = neighbours(links)
    found, queue = [], [[start]]
    for path in queue:
        if path[-1] == goal:
            found.append(path)
        else:
            queue += [[*path, other] for other in near.get(path[-1], ()) if other not in path]
    return found
