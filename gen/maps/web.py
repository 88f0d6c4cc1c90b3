"""A court's web: an arrow from whoever keeps a secret to whoever it would hurt."""

from collections.abc import Sequence
from math import cos, hypot, pi, sin
from typing import Any

from gen.maps import svg
from gen.maps.lettering import shortened
from gen.maps.plan import Box, Point

_WIDTH, _HEIGHT = 54.0, 23.0
_PLAQUE = (8.6, 3.0)
_CROWN = ((-1, 0), (-1.2, -1.1), (-0.55, -0.55), (0, -1.3), (0.55, -0.55), (1.2, -1.1), (1, 0))


def draw_web(cast: Sequence[dict[str, Any]], secrets: Sequence[dict[str, Any]] = ()) -> str:
    turns = [2 * pi * seat / len(cast) for seat in range(len(cast))]
    lowest = max(-cos(turn) for turn in turns)
    seats = [(_WIDTH / 2 + 22 * sin(turn), 3.1 + 18 * (1 - cos(turn)) / (1 + lowest)) for turn in turns]
    taken = [Box.around(seat, *_PLAQUE) for seat in seats]
    plaques = list(taken)
    numbers: dict[tuple[int, int], list[str]] = {}
    for secret in secrets:
        numbers.setdefault((secret["keeper"], secret["weeper"]), []).append(str(secret["number"]))
    lines, heads, tags = [], [], []
    for (keeper, weeper), listed in numbers.items():
        curve = [
            p
            for p in _curve(seats[keeper], seats[weeper])
            if not any(Box.around(p, 0.5, 0.5).overlaps(plaques[end]) for end in (keeper, weeper))
        ]
        lines.append(svg.line(curve[:-1]))
        heads.append(_arrowhead(curve[-2], curve[-1]))
        text = ", ".join(listed)
        spots = [Box.around(point, 0.62 * len(text) + 0.7, 1.3) for point in curve[len(curve) // 4 : -4] or curve]
        taken.append(next((spot for spot in spots if not any(map(spot.overlaps, taken))), spots[0]))
        tags.append(svg.text(text, taken[-1].x + taken[-1].width / 2, taken[-1].y + 0.65, 0.95, ink="#fff"))
    crown = svg.polygon((seats[0][0] + x, seats[0][1] - _PLAQUE[1] / 2 + y) for x, y in _CROWN)
    elements = [
        svg.path(lines, width=0.1),
        svg.path([*heads, crown, *(svg.rectangle(*box) for box in taken[len(seats) :])], "#000"),
        *tags,
    ]
    elements.append(svg.path((svg.rectangle(*box) for box in plaques), svg.GREY, 0.14))
    for (x, y), one in zip(seats, cast, strict=True):
        elements.append(svg.text(shortened(one["name"], "Archivo-Bold", 6.8), x, y - 0.5, 1.2))
        elements.append(svg.text(f"{one['class']}, {one['suit']}", x, y + 0.75, 0.95, "Charter-Italic"))
    return svg.drawing(Box(0, 0, _WIDTH, _HEIGHT), "The web of secrets", elements)


def _curve(start: Point, end: Point) -> list[Point]:
    """Bowed to its own left, so that two arrows between the same people stay apart."""
    across, down = end[0] - start[0], end[1] - start[1]
    bow = 3.6 / hypot(across, down)
    shares = (step / 80 for step in range(81))
    return [
        (start[0] + (across + down * bow * (1 - t)) * t, start[1] + (down - across * bow * (1 - t)) * t) for t in shares
    ]


def _arrowhead(before: Point, tip: Point) -> str:
    length = hypot(tip[0] - before[0], tip[1] - before[1])
    x, y = (tip[0] - before[0]) / length, (tip[1] - before[1]) / length
    return svg.polygon([tip, *((tip[0] - x + side * y, tip[1] - y - side * x) for side in (-0.36, 0.36))])
