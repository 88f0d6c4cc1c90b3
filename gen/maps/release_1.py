"""Drawings that only the templates of release 1, and users' copies of them, ask for."""

from collections.abc import Sequence
from typing import Any

from gen.dice.address import Stream, key_of
from gen.maps import svg
from gen.maps.lettering import wrapped
from gen.maps.plan import Box, Point

_WIDTH, _GROUND, _EAVES = 54.0, 8.6, 3.3
_SIGN = 0.92
# From the left eave to the right, as shares of the front's width and squares above the eaves.
_ROOFS: tuple[tuple[Point, ...], ...] = (
    ((0, 0), (0.5, 1.9), (1, 0)),
    ((0, 0.5), (0.3, 0.5), (0.3, 1), (0.4, 1), (0.4, 1.6), (0.6, 1.6), (0.6, 1), (0.7, 1), (0.7, 0.5), (1, 0.5)),
    ((0, 0), (0, 1.4), (0.33, 0.2), (0.33, 1.4), (0.66, 0.2), (0.66, 1.4), (1, 0)),
    ((0, 0), (0.1, 1.2), (0.68, 1.2), (0.68, 2.1), (0.77, 2.1), (0.77, 1.2), (0.9, 1.2), (1, 0)),
    ((0, 0.3), (0.1, 0.9), (0.28, 1.4), (0.5, 1.6), (0.72, 1.4), (0.9, 0.9), (1, 0.3)),
)


def draw_street(places: Sequence[dict[str, Any]], link_prefix: str | None = None) -> str:
    """A row of shopfronts at night, one for each place, with something looking down on them."""
    stream = Stream(key_of(*(place["name"] for place in places)))
    plot, roofs = _WIDTH / len(places), stream.shuffled(_ROOFS)
    width = plot - 2.4
    fronts, windows, doors, lines, words = [], [], [], [], []
    for index, place in enumerate(places):
        left = index * plot + 1.2
        roof = [(left + x * width, _EAVES - y) for x, y in roofs[index % len(roofs)]]
        fronts.append(svg.polygon([(left, _GROUND), *roof, (left + width, _GROUND)]))
        lines.append(svg.rectangle(left, _EAVES, width, 2.3))
        sign = wrapped(place["name"], "Archivo-Bold", (width - 0.8) / _SIGN)[:2]
        for row, text in enumerate(sign):
            words.append(svg.text(text, left + width / 2, _EAVES + 1.15 + row - (len(sign) - 1) / 2, _SIGN))
        bay, door = width / 4, stream.below(4)
        for x in (left + step * bay + 0.4 for step in range(4) if step != door):
            windows.append(svg.rectangle(x, 6.1, bay - 0.8, 1.7))
            lines += [svg.line([(x + 0.3 + gap, 7.2), (x + 0.9 + gap, 6.5)]) for gap in (0, 0.4)]
        doors.append(svg.rectangle(left + (door + 0.5) * bay - 0.8, 6, 1.6, _GROUND - 6))
        words.append(svg.text(place["letter"], left + (door + 0.5) * bay, 6.9, 1.15, ink="#fff"))
        if link_prefix is not None:
            words.append(svg.link(link_prefix + place["letter"], fronts[-1]))
    eye = plot * stream.between(1, max(1, len(places) - 1))
    lids = [
        (eye + x / 5, 1.15 + side * 0.95 * (1 - (x / 10) ** 2))
        for side in (-1, 1)
        for x in range(-10 * side, 11 * side, side)
    ]
    stars = [svg.circle(stream.between(2, 538) / 10, stream.between(3, 28) / 10, 0.07) for _ in range(40)]
    elements = [
        svg.path([svg.rectangle(0, 0, _WIDTH, _GROUND)], svg.GREY),
        svg.path(stars, "#000"),
        svg.path([svg.polygon([(eye, 1.15), (eye - 1, _GROUND), (eye + 1, _GROUND)])], "#fff"),
        svg.path([*fronts, svg.polygon(lids)], "#fff", 0.11),
        svg.path(windows, svg.GREY, 0.07),
        svg.path(lines, width=0.07),
        svg.path([*doors, svg.circle(eye, 1.15, 0.62), svg.rectangle(0, _GROUND, _WIDTH, 0.25)], "#000"),
        svg.path(
            [
                svg.circle(eye, 6.9, 0.24),
                svg.polygon([(eye - 0.22, 7.2), (eye + 0.22, 7.2), (eye + 0.34, _GROUND), (eye - 0.34, _GROUND)]),
            ],
            "#000",
        ),
    ]
    return svg.drawing(Box(0, 0, _WIDTH, _GROUND + 0.25), "The street", [*elements, *words])


def draw_day(day: Sequence[int], now: int = 0) -> str:
    """A ghost's day: each hour shows how many of its hyres are held. The party's likely hour is ringed."""
    held = [svg.rectangle(hour, 0.75, 1, 0.9) for hour, count in enumerate(day) if count]
    elements = [
        svg.path(held, svg.GREY),
        svg.path((svg.rectangle(hour, 0.75, 1, 0.9) for hour in range(24)), width=0.04),
    ]
    elements.append(svg.path([svg.line([(23, 0.75), (24, 1.65)]), svg.line([(24, 0.75), (23, 1.65)])], width=0.04))
    elements += [svg.text(str(count), hour + 0.5, 1.2, 0.72) for hour, count in enumerate(day) if count]
    hours = [hour for hour in range(1, 24) if hour > 11 or hour % 3 == 0]
    elements += [svg.text(str(hour), hour - 0.5, 0.33, 0.6, "Charter-Regular") for hour in hours]
    elements.append(svg.path([svg.rectangle(now - 1, 0.75, 1, 0.9)] if now else [], width=0.16))
    hyres = ", ".join(str(hour) for hour, count in enumerate(day, 1) if count)
    return svg.drawing(Box(-0.1, 0, 24.2, 1.8), f"Holds hyres {hyres}", elements)
