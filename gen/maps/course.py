"""A hoverboard course: legs that each fork into a safe line and a bold one, and then a choice of finishes."""

from collections.abc import Sequence
from math import pi, sin

from gen.maps import svg
from gen.maps.plan import Box, Point
from gen.maps.transit import rounded

WIDTH, HEIGHT = 54.0, 11.4
_START, _FORK, _FINISH, _MIDDLE = 3.2, 43.0, 49.6, 4.9


def draw_course(stops: Sequence[int], finishes: Sequence[str], riders: int) -> str:
    """`stops` has the number of the stop that each leg passes."""
    length = (_FORK - _START) / len(stops)
    safe, bold, marks = [], [], []
    for leg, stop in enumerate(stops):
        left, side = _START + leg * length, 1 if leg % 2 else -1
        safe.append(svg.line((left + length * t / 30, _MIDDLE + side * 3.3 * sin(pi * t / 30) ** 2) for t in range(31)))
        jumps = [(left + length * (n + 2) / 10, _MIDDLE - side * 1.1 * (n % 2)) for n in range(7)]
        bold.append(svg.line([(left, _MIDDLE), *jumps, (left + length, _MIDDLE)]))
        middle = left + length / 2
        marks += [svg.path([svg.circle(middle, _MIDDLE + side * 3.3, 0.95)], "#000", 0.15, "#fff")]
        marks += [svg.text(str(stop), middle, _MIDDLE + side * 3.3, 1.15, ink="#fff")]
        marks += [svg.text(f"LEG {leg + 1}", middle, _MIDDLE + side * 1.2, 0.8)]
        marks += [svg.text("bold line, +1", middle, _MIDDLE - side * 2.1, 0.8, "Charter-Italic")]
    for index, label in enumerate(finishes):
        y = _MIDDLE + (index - (len(finishes) - 1) / 2) * 2.35
        safe.append(
            svg.line(
                (_FORK + (_FINISH - _FORK) * t / 12, _MIDDLE + (y - _MIDDLE) * sin(pi * t / 24) ** 2) for t in range(13)
            )
        )
        marks += [*_chequers((_FINISH, y)), svg.text(label, _FINISH + 2.6, y, 1.1)]
    elements = [svg.path([rounded((WIDTH / 2, _MIDDLE), WIDTH, 2 * _MIDDLE, 1.5)], svg.GREY)]
    elements += [svg.path(safe, width=0.9, cap="round"), svg.path(safe, width=0.62, ink="#fff", cap="round")]
    elements += [svg.path(bold, width=0.2, dashes=(0.45, 0.25)), *marks]
    elements += [
        svg.path([svg.circle(_START - 0.6, _MIDDLE, 0.95)], "#000"),
        svg.text("1", _START - 0.6, _MIDDLE, 1.15, ink="#fff"),
    ]
    elements += [
        svg.text("START", _START - 0.6, _MIDDLE + 1.7, 0.8),
        svg.text("Your place", 0.2, HEIGHT - 0.7, 0.8, anchor="start"),
    ]
    for place in range(riders):
        x = 5.8 + place * 1.6
        elements += [
            svg.path([rounded((x, HEIGHT - 0.7), 1.3, 1.2, 0.1)], "#fff", 0.06),
            svg.text(str(riders - place), x, HEIGHT - 0.7, 0.8),
        ]
    return svg.drawing(Box(0, 0, WIDTH, HEIGHT), "The course", elements)


def _chequers(corner: Point) -> list[str]:
    x, y = corner[0], corner[1] - 0.9
    squares = [svg.rectangle(x + 0.45 * i, y + 0.45 * j, 0.45, 0.45) for i in range(3) for j in range(4) if (i + j) % 2]
    return [svg.path([svg.rectangle(x, y, 1.35, 1.8)], "#fff", 0.06), svg.path(squares, "#000")]
