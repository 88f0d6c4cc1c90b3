"""A transit diagram: stations in three columns and four rows, and the lines between them."""

from collections.abc import Iterator, Mapping, Sequence
from math import cos, pi, sin
from typing import Any

from gen.maps import svg
from gen.maps.lettering import shortened, width_of, wrapped
from gen.maps.plan import Box, Point

WIDTH, HEIGHT = 54.0, 22.6
_COLUMNS, _ROWS = (7, 27, 47), (1.6, 6.7, 14, 19.1)
_ACROSS, _DOWN = 13.6, 2.9
_SMALL, _NAME = 0.72, 0.88
_FARES = {"express": "1 hyre", "fold": "fold"}
_LEGEND = (
    ("walk", "An hour", 1),
    ("express", "Express: at once, for a hyre", 10),
    ("fold", "Fold, charm to strange: at once, on a roll", 28),
)


def rounded(centre: Point, width: float, height: float, radius: float) -> str:
    corners = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    return svg.polygon(
        (
            centre[0] + x * (width / 2 - radius) + radius * cos(turn),
            centre[1] + y * (height / 2 - radius) + radius * sin(turn),
        )
        for quarter, (x, y) in enumerate(corners)
        for turn in ((quarter + step / 5) * pi / 2 for step in range(6))
    )


def draw_lines(
    stations: Sequence[Mapping[str, Any]],
    links: Sequence[Mapping[str, Any]],
    rounds: Mapping[str, str] | None = None,
    link_prefix: str | None = None,
) -> str:
    """`rounds` gives the stop that a hunter is at in each hyre."""
    columns = [station["cell"][0] for station in stations]
    shift = (_COLUMNS[0] + _COLUMNS[2] - _COLUMNS[min(columns)] - _COLUMNS[max(columns)]) / 2
    at = {one["label"]: (_COLUMNS[one["cell"][0]] + shift, _ROWS[one["cell"][1]]) for one in stations}
    elements = [svg.path([rounded((WIDTH / 2, sum(_ROWS[1:3]) / 2), WIDTH, 11.4, 2.2)], svg.GREY)]
    for link in links:
        start, end = (at[label] for label in link["between"])
        elements += _track(link["kind"], start, end)
        if fare := _FARES.get(link["kind"]):
            middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
            tag = rounded(middle, width_of(fare, "Archivo-Bold") * _SMALL + 0.9, 1.25, 0.6)
            elements += [svg.path([tag], "#fff", 0.08), svg.text(fare, *middle, _SMALL)]
    for station in stations:
        hours = [hyre for hyre, label in (rounds or {}).items() if label == station["label"]]
        elements += _station(station, at[station["label"]], hours, link_prefix)
    used = {link["kind"] for link in links}
    for kind, words, x in (one for one in _LEGEND if one[0] in used):
        elements += [
            *_track(kind, (x, HEIGHT - 0.8), (x + 2.6, HEIGHT - 0.8)),
            svg.text(words, x + 3.1, HEIGHT - 0.8, 0.8, "Charter-Regular", anchor="start"),
        ]
    return svg.drawing(Box(0, 0, WIDTH, HEIGHT), "The lines", elements)


def _track(kind: str, start: Point, end: Point) -> Iterator[str]:
    line = [svg.line([start, end])]
    if kind == "fold":
        yield svg.path(line, width=0.42, dashes=(0.01, 0.65), cap="round")
    else:
        yield svg.path(line, width=0.62 if kind == "express" else 0.42)
    if kind == "express":
        yield svg.path(line, width=0.3, ink="#fff")


def _station(station: Mapping[str, Any], centre: Point, hours: list[str], link_prefix: str | None) -> Iterator[str]:
    (x, y), label, is_end = centre, station["label"], station["cell"][1] in (0, 3)
    left, shape = x - _ACROSS / 2, rounded(centre, _ACROSS, _DOWN, 0.15 if is_end else _DOWN / 2)
    yield svg.path([shape], "#fff", 0.1 if is_end else 0.2)
    yield svg.path([rounded((left + 1.45, y), 2, 2, 0.1 if is_end else 1)], "#000")
    yield svg.text(label, left + 1.45, y, 1.35 - 0.15 * len(label), ink="#fff")
    room, name = _ACROSS - 3.5, station["place"]["name"]
    size = min(_NAME, max(_SMALL, room / max(1, width_of(name, "Archivo-Bold"))))
    rows = wrapped(name, "Archivo-Bold", room / size + 0.01)
    under = rows[1] if rows[1:] else shortened(station["district"], "Charter-Italic", room / _SMALL)
    yield svg.text(rows[0] if rows else "", left + 2.9, y - 0.5, size, anchor="start")
    yield svg.text(
        under, left + 2.9, y + 0.55, _SMALL, "Archivo-Bold" if rows[1:] else "Charter-Italic", anchor="start"
    )
    if hours:
        words = f"! {' '.join(hours)}"
        wide = width_of(words, "Archivo-Bold") * _SMALL + 0.8
        spot = (x + _ACROSS / 2 - wide / 2 - 1, y + (-1.75 if station["cell"][1] == 1 else 1.75))
        yield svg.path([rounded(spot, wide, 1.15, 0.2)], "#000")
        yield svg.text(words, *spot, _SMALL, ink="#fff")
    if link_prefix is not None:
        yield svg.link(link_prefix + label, shape)
