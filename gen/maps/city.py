"""Everling from the side: nine terraces of nine districts over the sea bed.

A district is [height, north-south, west-east, charm-strange], each from 0 to 2.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import dist, hypot, sin
from typing import Any

from gen.maps import svg
from gen.maps.lettering import width_of
from gen.maps.plan import Box, Point

_CELL, _DEPTH, _SLANT = 4.5, 2.25, 0.95
_ACROSS, _DOWN = 16.2, 8.7
_LEFT, _TOP = 3.4, 3.3
WIDTH, HEIGHT = 54.0, 31.6
STOP_RADIUS, LANDMARK_RADIUS = 0.82, 0.72
# Skylines stand on (0, 0) and are a square tall: the first by height, the second by charm or strange.
_ROOFS = (
    ((-0.75, 0), (-0.75, -0.5), (-0.3, -0.5), (0, -1.35), (0.3, -0.5), (0.75, -0.5), (0.75, 0)),
    ((-0.7, 0), (-0.7, -1.05), (0, -1.05), (0, -0.6), (0.7, -0.6), (0.7, 0)),
    ((-0.8, 0), (-0.72, -0.38), (-0.42, -0.7), (0, -0.82), (0.42, -0.7), (0.72, -0.38), (0.8, 0)),
)
_FISH = ((0, 0), (0.5, -0.28), (1.1, 0), (1.5, -0.28), (1.5, 0.28), (1.1, 0), (0.5, 0.28))


def _on_terrace(height: int, strangeness: int, across: float, back: float) -> Point:
    return (_LEFT + strangeness * _ACROSS + across * _CELL + (3 - back) * _SLANT, _TOP + height * _DOWN + back * _DEPTH)


def station(district: Sequence[int]) -> Point:
    height, south, east, strangeness = district
    return _on_terrace(height, strangeness, east + 0.27, south + 0.5)


def plot(district: Sequence[int]) -> Point:
    """Where a district's buildings or landmark stand, beside its station."""
    height, south, east, strangeness = district
    return _on_terrace(height, strangeness, east + 0.72, south + 0.5)


def draw_city(
    city: dict[str, Any],
    stops: Sequence[dict[str, Any]] = (),
    branch: dict[str, Any] | None = None,
    shortcut: dict[str, Any] | None = None,
    link_prefix: str | None = None,
    joined: bool = True,
) -> str:
    marked = {tuple(at): landmark["letter"] for landmark in city["landmarks"] for at in landmark["at"]}
    elements = [*_sea_bed(), *_terraces(), *_buildings(set(marked))]
    alone, every = len({tuple(stop["at"]) for stop in stops}) == 1, [*stops, *filter(None, [branch])]
    if joined and not alone:
        avoid = [*map(plot, marked), *(station(stop["at"]) for stop in every)]
        pairs = [*pairwise(stops), *([(stops[-2], branch)] if branch else [])]
        legs = [_clear_way(station(a["at"]), station(b["at"]), avoid) for a, b in pairs]
        track = [*map(svg.line, legs)]
        elements += [svg.path(track, width=0.62, ink="#fff"), svg.path(track, width=0.34)]
        if shortcut:
            start, end = (station(stops[shortcut[side] - 1]["at"]) for side in ("from", "to"))
            dashed = [svg.line(_clear_way(start, end, avoid + [point for leg in legs for point in leg[3:-3]]))]
            elements += [svg.path(dashed, width=0.4, ink="#fff"), svg.path(dashed, width=0.18, dashes=(0.4, 0.3))]
    elements += _axes(city["directions"])
    for at, letter in marked.items():
        x, y = plot(at)
        reach = LANDMARK_RADIUS * 1.3
        elements.append(
            svg.path([svg.polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)])], "#fff", 0.13)
        )
        elements.append(svg.text(letter, x, y, 0.95))
    for stop in stops[:1] if alone else every:
        disc = svg.circle(*station(stop["at"]), STOP_RADIUS)
        elements += [svg.path([disc], "#000", 0.16, "#fff")]
        elements += [
            svg.text("!" if alone else stop["label"], *station(stop["at"]), 1.35 - 0.2 * len(stop["label"]), ink="#fff")
        ]
        if link_prefix is not None:
            elements.append(svg.link(f"{link_prefix}{stop['label']}", disc))
    return svg.drawing(Box(0, 0, WIDTH, HEIGHT), "Map of Everling", elements)


def _terraces() -> Iterator[str]:
    tops, rims, streets = [], [], []
    for terrace in product(range(3), range(3)):
        corners = [_on_terrace(*terrace, *corner) for corner in ((0, 0), (3, 0), (3, 3), (0, 3))]
        tops.append(svg.polygon(corners))
        rims.append(svg.polygon([*corners[1:], *((x, y + 0.45) for x, y in corners[:0:-1])]))
        for step in (1, 2):
            streets.append(svg.line([_on_terrace(*terrace, step, 0), _on_terrace(*terrace, step, 3)]))
            streets.append(svg.line([_on_terrace(*terrace, 0, step), _on_terrace(*terrace, 3, step)]))
    yield svg.path(rims, "#fff", 0.08)
    yield svg.path(tops, svg.GREY)
    yield svg.path(streets, width=0.22, ink="#fff")
    yield svg.path(tops, width=0.08)


def _buildings(landmarks: set[tuple[int, ...]]) -> Iterator[str]:
    """Spires above, flats between and domes below. They stand straight towards charm and lean towards strange."""
    walls, doors, stations = [], [], []
    for district in product(range(3), repeat=4):
        stations.append(svg.circle(*station(district), 0.2))
        if district in landmarks:
            continue
        height, south, east, strangeness = district
        (x, y), wobble = plot(district), sin(7 * height + 5 * south + 3 * east + 1)
        lean, tall = (0, 0, 0.55 * wobble)[strangeness], (1.1, 1.05 + 0.2 * wobble, 1.1)[strangeness]
        walls.append(svg.polygon((x + a - b * lean, y + 0.65 + b * tall) for a, b in _ROOFS[height]))
        doors += [
            svg.rectangle(x + across - 0.09, y + 0.25, 0.18, 0.4)
            for across in ((-0.4, 0, 0.4), (-0.3,), (0.3 * wobble,))[strangeness]
        ]
    yield svg.path(walls + stations, "#fff", 0.07)
    yield svg.path(doors, "#000")


def _axes(directions: dict[str, Any]) -> Iterator[str]:
    def named(word: str) -> str:
        return f"{word} · {directions[word]['name']}" if word in directions else word

    def label(word: str) -> str:
        return f"{word.upper()} · {directions[word]['name']}" if word in directions else word.upper()

    for index, (column, row) in enumerate(
        zip(("charm", "middle", "strange"), ("upper", "middle", "bottom"), strict=True)
    ):
        yield svg.text(label(column), _on_terrace(0, index, 1.5, 0)[0], 0.6, 0.95)
        y = _on_terrace(index, 0, 0, 1.5)[1]
        yield f'<g transform="rotate(-90 {svg.number(0.6)} {svg.number(y)})">{svg.text(label(row), 0.6, y, 0.85)}</g>'
    for terrace in range(3):
        for word, height, back, shift in (("north", 0, 0, -0.75), ("south", 2, 3, 1.1)):
            x, y = _on_terrace(height, terrace, 1.5, back)
            yield _compass(word if terrace else named(word), x, y + shift)
    for word, strangeness, across, shift in (("west", 0, 0, -0.75), ("east", 2, 3, 1.15)):
        x, y = _on_terrace(1, strangeness, across, 1.5)
        words = _compass(named(word), x + shift, y)
        yield f'<g transform="rotate(-67 {svg.number(x + shift)} {svg.number(y)})">{words}</g>'


def _compass(words: str, x: float, y: float) -> str:
    """On white, since a route may pass under it."""
    backing = svg.rectangle(*Box.around((x, y), width_of(words, "Charter-Italic") * 0.85 + 0.2, 0.85))
    return svg.path([backing], "#fff") + svg.text(words, x, y, 0.85, "Charter-Italic")


def _sea_bed() -> Iterator[str]:
    def bed(x: float) -> float:
        return HEIGHT - 0.9 + 0.3 * sin(x / 2.3) + 0.15 * sin(x)

    ridge = [(step / 2, bed(step / 2)) for step in range(int(2 * WIDTH) + 1)]
    weeds = [
        svg.line((x + 0.22 * sin(2.4 * rise / 3 + x), bed(x) - rise / 3) for rise in range(length))
        for x, length in (
            (1.2, 8),
            (1.9, 6),
            (17.3, 6),
            (18, 7),
            (33.6, 7),
            (34.3, 5),
            (51.4, 14),
            (52.3, 19),
            (53.1, 11),
        )
    ]
    fish = [
        svg.polygon((x + a, y + b) for a, b in _FISH)
        for x, y in ((2, 2.4), (3.6, 3.3), (51.9, 9.9), (39.5, 29.5), (22, 29.6))
    ]
    yield svg.path([svg.polygon([*ridge, (WIDTH, HEIGHT), (0, HEIGHT)])], svg.GREY)
    yield svg.path([svg.line(ridge), *weeds], width=0.09, cap="round")
    yield svg.path(fish, "#fff", 0.07)


def _clear_way(a: Point, b: Point, avoid: list[Point]) -> list[Point]:
    """The straightest curve that keeps off everything else, or else the one that touches least."""
    a, b = sorted((a, b))
    others = [point for point in avoid if point not in (a, b)]

    def crowding(curve: list[Point]) -> float:
        outside = sum(not (2 < x < WIDTH - 1 and 1.6 < y < HEIGHT - 2) for x, y in curve)
        return outside + sum(max(0, 1.3 - min(dist(point, other) for point in curve)) for other in others)

    return min((_bowed(a, b, side * bow) for bow in (0, 1, 1.5, 2, 3, 4.5, 6) for side in (1, -1)), key=crowding)


def _bowed(a: Point, b: Point, bow: float) -> list[Point]:
    across, down = b[0] - a[0], b[1] - a[1]
    length = hypot(across, down) or 1
    return [
        (a[0] + across * t + down / length * lift, a[1] + down * t - across / length * lift)
        for t in (step / 24 for step in range(25))
        for lift in [4 * bow * t * (1 - t)]
    ]
