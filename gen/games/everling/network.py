"""The lines between an outing's stops, which have loops, and the four ends that hang off them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, combinations, pairwise, permutations, product

from gen.dice.address import Stream
from gen.games.everling import districts, places
from gen.games.everling.model import Link, Outing, Station, Stop
from gen.maps.paths import cheapest_paths

_CELLS = [*product(range(3), (1, 2))]  # The rows above and below are for the ends.
_WALKS_TRIED, _LAYOUTS_TRIED = 40, 30
_HOLDERS, _HOURS_TO_SOLVE = 3, 2
Cell = tuple[int, int]


def lay_out(outing: Outing, stream: Stream) -> None:
    """If it can, so that three stops are far enough apart to hold the clues."""
    for _ in range(_LAYOUTS_TRIED):
        _join_stops(outing, stream)
        if hours_to_two(outing, far_apart(outing, stream)) >= _HOURS_TO_SOLVE:
            break
    _hang_ends(outing, stream)


def far_apart(outing: Outing, stream: Stream) -> list[Stop]:
    """Three stops for the clues, of which no two can be reached in one move, if there are such."""
    threes = combinations(stream.shuffled(outing.stops[1:-1]), _HOLDERS)
    return [*max(threes, key=lambda three: min(_HOURS_TO_SOLVE, hours_to_two(outing, three)))]


def hours_to_two(outing: Outing, stops: Sequence[Stop]) -> int:
    first = outing.stops[0]
    hours = {one.label: hours_from(outing, one.label) for one in (first, *stops)}
    return min(hours[first.label][a.label] + hours[a.label][b.label] for a, b in permutations(stops, 2))


def _join_stops(outing: Outing, stream: Stream) -> None:
    """Stops that follow one another are next door. Trams and an express close the loops."""
    stops = outing.stops[:-1]
    path = stream.choice(_paths(len(stops)))
    for stop, cell in zip(stops, path, strict=True):
        stop.cell = [*cell]
    outing.links = [Link([a.label, b.label], "walk" if a.at[3] == b.at[3] else "fold") for a, b in pairwise(stops)]
    labels = {cell: stop.label for stop, cell in zip(stops, path, strict=True)}
    extra = [*_loops(path, stream)][: 3 if len(stops) > 5 else 2]
    outing.links += [Link([labels[a], labels[b]], "express" if n == 1 else "walk") for n, (a, b) in enumerate(extra)]


@cache
def _paths(length: int) -> list[tuple[Cell, ...]]:
    return [one for one in permutations(_CELLS, length) if all(_gap(*pair) == 1 for pair in pairwise(one))]


def _gap(one: Cell, other: Cell) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _loops(path: tuple[Cell, ...], stream: Stream) -> Iterator[tuple[Cell, Cell]]:
    """No two diagonals cross."""
    crossed: set[int] = set()
    for one, other in stream.shuffled(combinations(path, 2)):
        column = min(one[0], other[0])
        if _gap(one, other) == 1 and path.index(other) - path.index(one) > 1:
            yield one, other
        elif _gap(one, other) == 2 and column not in crossed:
            crossed.add(column)
            yield one, other


def _hang_ends(outing: Outing, stream: Stream) -> None:
    """Lettered as the diagram is read, so that no letter is likelier than another."""
    answer, stops = outing.stops[-1], outing.stops[:-1]
    wrong = [Station(district="", at=[], characters=[]) for _ in range(3)]
    order = stream.shuffled(stops)
    if order[0] is stops[0]:  # Or a lucky guess would end the evening at once.
        order[:2] = order[1::-1]
    hung = [*zip([answer, *wrong], order, strict=False)]
    taken = {tuple(stop.at) for stop in stops}
    for letter, (end, stop) in zip("abcd", sorted(hung, key=lambda pair: pair[1].cell[::-1]), strict=False):
        beside = [one for one in districts.neighbours(tuple(stop.at)) if one not in taken and one[3] == stop.at[3]]
        where = stream.choice(beside) if beside and not outing.district else tuple(stop.at)
        taken.add(where)
        about = places.about(where)
        end.district, end.at, end.characters = about.district, about.at, about.characters
        end.label, end.cell = f"{answer.number}{letter}", [stop.cell[0], 0 if stop.cell[1] == 1 else 3]
        outing.links.append(Link([stop.label, end.label]))
    outing.branch, *outing.others = wrong[: len(hung) - 1]


def hours_from(outing: Outing, label: str) -> dict[str, int]:
    """In hyres, which an express costs too. A fold is free."""
    free = {frozenset(link.between) for link in outing.links if link.kind == "fold"}

    def cost(one: str, other: str) -> int:
        return frozenset((one, other)) not in free

    paths = cheapest_paths(label, [link.between for link in outing.links], cost)
    return {end: sum(cost(*step) for step in pairwise(path)) for end, path in paths.items()}


def quickest(outing: Outing) -> list[tuple[str, int]]:
    """The calls that get two clues and reach where the evening is settled, each with the moves made by then."""
    hours = {one.label: hours_from(outing, one.label) for one in outing.stations}
    first, answer = outing.stops[0].label, outing.stops[-1].label
    last = {"race": [first], "concert": [answer, first]}.get(outing.shape, [answer])
    pairs = permutations([outing.numbered(clue.stop).label for clue in outing.hook.clues], 2)
    routes = ([*pair, *last] for pair in pairs)
    timed = ([*zip(one, accumulate(hours[a][b] for a, b in pairwise([first, *one])), strict=True)] for one in routes)
    return min(timed, key=lambda calls: calls[-1][1])


def rounds(outing: Outing, count: int, stream: Stream) -> list[str]:
    """A hunter's stops from the second hour on, in the way of as many routes to two clues as can be."""
    hours = {one.label: hours_from(outing, one.label) for one in outing.stops[:-1]}
    first, awake = hours[outing.stops[0].label], sorted({*outing.purse})
    pairs = permutations([outing.numbered(clue.stop).label for clue in outing.hook.clues], 2)
    routes = [((a, first[a]), (b, first[a] + hours[a][b])) for a, b in pairs]
    # The party stands frozen through the hours that its purse lacks.
    calls = [{(awake[moves - 1], label) for label, moves in route if 0 < moves <= len(awake)} for route in routes]
    walks = [_round(outing, count, stream) for _ in range(_WALKS_TRIED)]
    return max(walks, key=lambda walk: sum(not one.isdisjoint(enumerate(walk, outing.start + 1)) for one in calls))


def _round(outing: Outing, count: int, stream: Stream) -> list[str]:
    """It goes where it has been least lately."""
    stops = [stop.label for stop in outing.stops[:-1]]
    walk = [stream.choice(stops)]
    while len(walk) < count:
        near = [end for link in outing.links if walk[-1] in link.between for end in link.between if end in stops]
        seen = {label: index for index, label in enumerate(walk)}
        walk.append(min(stream.shuffled(near), key=lambda label: seen.get(label, -1)))
    return walk
