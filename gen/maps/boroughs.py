"""A campaign's city. The ground never changes; the plates on it show heat, holders, haunts and jobs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gen.maps import svg
from gen.maps.captions import BOLD, SMALLEST, LegendEntry, fitted, legend, one_line
from gen.maps.lettering import shortened, width_of
from gen.maps.plan import Box
from gen.maps.townscape.drawing import borders, draw_ground, halts, railway, roads
from gen.maps.townscape.land import FRAME, LARGEST_PLATE, SMALLEST_PLATE, lay_out_land
from gen.maps.townscape.shapes import Polygon, packed

WIDTH, HEIGHT = 54.0, 34.0
_PADDING = 0.4
_FLAG, _GLASS = 1.9, 0.9  # The widths they take in a row.
_NAME_ROW, _HEAT_ROW, _PIN_ROW = 1.0, 1.08, 1.76
_HEAT_SIZE = 0.82
_PINS_SHOWN, _MOST_HAUNTS = 4, 3
_MOST_BYTES, _BYTES_OF_A_FULL_PLATE = 56_000, 1_700  # The frame and legend bring it to under 60 kB.


@dataclass
class _Marks:
    """What is on the plates, gathered so that all the shapes of a kind make one path."""

    black: list[Polygon] = field(default_factory=list)
    pins: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)

    def flag(self, left: float, top: float, letter: str, pole: float) -> None:
        cloth = (0, 1.65, 1.3 + 0.6j, 1.65 + 1.2j, 0.12 + 1.2j, 0.12 + pole * 1j, pole * 1j)
        self.black.append([complex(left, top) + corner for corner in cloth])
        self.words.append(svg.text(letter[:1], left + 0.68, top + 0.6, 0.95, ink="#fff"))

    def glass(self, x: float, y: float) -> None:
        side = (0.38 - 0.4j, 0.04 + 0.05j, 0.04 + 0.3j, 0.26 + 0.4j)
        self.black.append([complex(x, y) + corner for corner in (*side, *(-one.conjugate() for one in side[::-1]))])

    def pin(self, x: float, y: float, label: str) -> None:
        """A teardrop, from its point."""
        half = _pin_width(label) / 2
        rising, falling = (-0.3, -0.35, -half, -0.5, -half, -0.97), (0, 0.47, 0.3 - half, 0.62, -half, 0.97)
        curves = " ".join(map(svg.number, (*rising, 0, -0.9, 2 * half, -0.9, 2 * half, 0, *falling)))
        self.pins.append(f"{svg.line([(x, y + 0.97)])}c{curves.replace(' -', '-')}Z")
        self.words.append(svg.text(label, x, y, SMALLEST))

    def drawn(self) -> str:
        return svg.path(packed(self.black), "#000") + svg.path(self.pins, svg.GREY, 0.06) + "".join(self.words)


def draw_boroughs(city: str, districts: Sequence[Mapping[str, Any]]) -> str:
    land, marks = lay_out_land(city, len(districts)), _Marks()
    plates = [
        svg.rectangle(*_plate(district, place.seat.real, place.seat.imag, marks))
        for district, place in zip(districts, land.districts, strict=True)
    ]
    ground = draw_ground(city, land, _MOST_BYTES - len(districts) * _BYTES_OF_A_FULL_PLATE)
    elements = [*ground, *_frame(), *_north_arrow(land.compass.real, land.compass.imag)]
    elements += legend(_LEGEND, 0.3, WIDTH - 0.3, HEIGHT - 0.95)
    elements += [svg.path(plates, width=0.4, ink="#fff"), svg.path(plates, "#fff", 0.12), marks.drawn()]
    return svg.drawing(Box(0, 0, WIDTH, HEIGHT), f"Map of {shortened(one_line(city), BOLD, 40)}", elements)


def _frame() -> Iterator[str]:
    """On a white mat, which hides whatever runs off the map."""
    yield svg.path([svg.rectangle(FRAME.x - 2, FRAME.y - 2, FRAME.width + 4, FRAME.height + 4)], width=4, ink="#fff")
    yield svg.path([svg.rectangle(0, FRAME.y + FRAME.height, WIDTH, 3)], "#fff")
    yield svg.path([svg.rectangle(*FRAME)], width=0.18)


def _north_arrow(x: float, y: float) -> Iterator[str]:
    yield svg.path([svg.circle(x, y, 1.75)], "#fff", 0.12)
    yield svg.path([svg.circle(x, y, 1.55)], width=0.04)
    tip, notch = (x, y - 0.35), (x, y + 0.85)
    yield svg.path([svg.polygon([tip, notch, (x - 0.55, y + 1.2)])], "#000", 0.06)
    yield svg.path([svg.polygon([tip, notch, (x + 0.55, y + 1.2)])], "#fff", 0.06)
    yield svg.text("N", x, y - 0.88, 0.85)


def _plate(district: Mapping[str, Any], x: float, y: float, marks: _Marks) -> Box:
    holder, haunts = one_line(district["holder"]), min(district["haunts"], _MOST_HAUNTS)
    indent = _FLAG if holder else 0
    room = LARGEST_PLATE[0] - 2 * _PADDING
    names, size = fitted(district["name"], room - indent, (1.0, 0.9, SMALLEST), 2)
    heat = f"Heat {district['heat']}"
    heat_width = width_of(heat, BOLD) * _HEAT_SIZE + 0.2
    jobs = [shortened(str(job), BOLD, 1.8) for job in district["jobs"][-_PINS_SHOWN:]]
    earlier = f"+{len(district['jobs']) - len(jobs)}" if len(district["jobs"]) > len(jobs) else ""
    pins_width = sum(_pin_width(job) + 0.12 for job in jobs) + width_of(earlier, BOLD) * SMALLEST
    if pins_width > room:
        pins_width, earlier = pins_width - width_of(earlier, BOLD) * SMALLEST, ""
    words_width = max([heat_width + haunts * _GLASS, *(width_of(name, BOLD) * size for name in names)])
    width = max(indent + words_width, pins_width) + 2 * _PADDING
    height = 0.47 + max(len(names), 1) * _NAME_ROW + _HEAT_ROW + (_PIN_ROW if jobs else 0)
    box = Box.around((x, y), max(width, SMALLEST_PLATE[0]), height)

    left, top = box.x + _PADDING, box.y + 0.26
    if holder:
        marks.flag(left, top + 0.1, holder, 1.8)
    for name in names or [""]:
        marks.words.append(svg.text(name, left + indent, top + _NAME_ROW / 2, size, anchor="start"))
        top += _NAME_ROW
    marks.words.append(svg.text(heat, left + indent, top + _HEAT_ROW / 2, _HEAT_SIZE, anchor="start"))
    for haunt in range(haunts):
        marks.glass(left + indent + heat_width + (haunt + 0.6) * _GLASS, top + _HEAT_ROW / 2)
    top += _HEAT_ROW + 0.76
    for job in jobs:
        marks.pin(left + _pin_width(job) / 2, top, job)
        left += _pin_width(job) + 0.12
    if earlier:
        marks.words.append(svg.text(earlier, left + 0.05, top, SMALLEST, anchor="start"))
    return box


def _pin_width(label: str) -> float:
    return max(1.4, width_of(label, BOLD) * SMALLEST + 0.3)


def _alone(mark: Callable[[_Marks, float, float], None]) -> Callable[[float, float], str]:
    def draw(x: float, y: float) -> str:
        marks = _Marks()
        mark(marks, x, y)
        return marks.drawn()

    return draw


def _sample(x: float, y: float) -> list[str]:
    return [svg.line([(x - 1, y), (x + 1, y)])]


_LEGEND: tuple[LegendEntry, ...] = (
    (1.65, _alone(lambda marks, x, y: marks.flag(x - 0.82, y - 0.68, "A", 1.5)), "holder"),
    (0.7, _alone(_Marks.glass), "haunt"),
    (1.4, _alone(lambda marks, x, y: marks.pin(x, y - 0.12, "7")), "job (last four)"),
    (2.2, lambda x, y: borders(_sample(x, y)), "border"),
    (2, lambda x, y: roads(_sample(x, y)), "main road"),
    (2, lambda x, y: railway(_sample(x, y)), "railway"),
    (1.9, lambda x, y: halts([(complex(x, y), 1)]), "station"),
    (0, lambda x, y: "", "Heat: low is policed, high is lawless"),
)
