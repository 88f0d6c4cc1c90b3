"""A district to be hunted through: junctions, the streets between them, a river, and what stands where."""

from collections.abc import Iterator
from typing import Any

from gen.dice.address import Stream
from gen.maps import svg
from gen.maps.paths import paths_from
from gen.maps.plan import Box, Point

_ACROSS, _DOWN, _BLOCK = 8, 3, (7.2, 4.6)
_SIZE = (55, 13.8)
_CLOSED_STREETS, _BRIDGES = 4, 2
_STREET = 1.15
Escape = dict[str, Any]


def lay_out_escape(stream: Stream, hideouts: int, ways_out: int, roadblocks: int) -> Escape:
    """Junctions are counted from 0, row by row. The ways out lie over the river."""
    points = [
        [
            round(2.3 + x * _BLOCK[0] + stream.between(-9, 9) / 10, 1),
            round(2.3 + y * _BLOCK[1] + stream.between(-6, 6) / 10, 1),
        ]
        for y in range(_DOWN)
        for x in range(_ACROSS)
    ]
    bank, everywhere = stream.between(3, 4), range(len(points))
    bridges = stream.shuffled(range(_DOWN))[:_BRIDGES]
    streets = [[n, n + _ACROSS] for n in everywhere[:-_ACROSS]]
    streets += [
        [n, n + 1] for n in everywhere if n % _ACROSS < _ACROSS - 1 and (n % _ACROSS != bank or n // _ACROSS in bridges)
    ]
    for street in stream.shuffled(one for one in streets if one[0] % _ACROSS != bank)[:_CLOSED_STREETS]:
        rest = [other for other in streets if other != street]
        streets = rest if len(paths_from(0, rest)) == len(points) else streets
    home = stream.below(_DOWN) * _ACROSS
    walks = paths_from(home, streets)
    far = stream.shuffled(n for n in everywhere if n % _ACROSS > bank + 1)
    exits = _spread(far, ways_out, streets)
    safe = _spread(stream.shuffled(n for n in everywhere if 0 < n % _ACROSS <= bank + 1), hideouts, streets)
    # Each closes a direct way, but never the last one.
    on_the_way = stream.shuffled(
        dict.fromkeys(n for goal in exits for n in walks[goal][2:-1] if n not in (*safe, *exits))
    )
    blocked: list[int] = []
    for junction in [*on_the_way, *stream.shuffled(everywhere)]:
        free = len(blocked) < roadblocks and junction not in (home, *safe, *exits, *blocked)
        if free and {*safe, *exits} <= paths_from(home, streets, [*blocked, junction]).keys():
            blocked.append(junction)
    river = [[round((points[n][0] + points[n + 1][0]) / 2, 1), points[n][1]] for n in everywhere[bank::_ACROSS]]
    return {
        "junctions": points,
        "streets": streets,
        "river": river,
        "home": home,
        "hideouts": safe,
        "ways_out": exits,
        "roadblocks": blocked,
    }


def _spread(options: list[int], count: int, streets: list[list[int]]) -> list[int]:
    chosen = options[:1]
    while len(chosen) < min(count, len(options)):
        walks = [paths_from(one, streets) for one in chosen]
        chosen.append(max(options, key=lambda n: min(4, *(len(walk[n]) for walk in walks))))
    return chosen[:count]


def draw_escape(escape: Escape) -> str:
    points, river = escape["junctions"], escape["river"]
    course = svg.line([(river[0][0], -1), *river, (river[-1][0], _SIZE[1] + 1)])
    streets = [svg.line([points[a], points[b]]) for a, b in escape["streets"]]
    elements = [
        svg.path([svg.rectangle(0, 0, *_SIZE)], svg.GREY),
        svg.path([course], width=2.9),
        svg.path([course], width=2.7, ink="#fff"),
        svg.path([course], width=1.3, ink="#999", dashes=(0.12, 0.9)),
        svg.path(streets, width=_STREET + 0.24, cap="round"),
        svg.path(streets, width=_STREET, ink="#fff", cap="round"),
        svg.path((svg.circle(x, y, 0.16) for x, y in points), "#000"),
        *_markers([points[escape["home"]]], ["H"], dark=True, square=False),
        *_markers([points[n] for n in escape["hideouts"]], "ABCDEFG", dark=False, square=False),
        *_markers([points[n] for n in escape["ways_out"]], "XYZWVUT", dark=True, square=False),
        *_markers([points[n] for n in escape.get("roadblocks", ())], "123456789", dark=True, square=True),
        svg.path([svg.rectangle(0.06, 0.06, _SIZE[0] - 0.12, _SIZE[1] - 0.12)], width=0.12),
    ]
    return svg.drawing(Box(0, 0, *_SIZE), "Map of the district", elements)


def _markers(points: list[Point], labels: Any, *, dark: bool, square: bool) -> Iterator[str]:
    shapes = (svg.rectangle(*Box.around(at, 1.7, 1.7)) if square else svg.circle(*at, 1.05) for at in points)
    yield svg.path(shapes, "#000" if dark else "#fff", 0.14)
    for (x, y), label in zip(points, labels, strict=False):
        yield svg.text(label, x, y, 1.25, ink="#fff" if dark else "#000")
