"""Who is for the crew and who against. Ties run inwards to the crew, and rivalries round the outside."""

from cmath import rect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import atan2, pi
from typing import Any, NamedTuple

from gen.maps import svg
from gen.maps.captions import BOLD, ITALIC, SMALLEST, LegendEntry, fitted, legend, one_line
from gen.maps.lettering import shortened
from gen.maps.plan import Box
from gen.maps.seating import Feud, Seating, lay_tracks, seat
from gen.maps.ties import curve, pipe, tie

WIDTH, HEIGHT = 54.0, 36.0
Party = Mapping[str, Any]
_TOP, _BOTTOM = 0.3, 33.9
_CREW, _CREW_RADIUS = complex(WIDTH / 2, (_TOP + _BOTTOM) / 2), 3.9
_PLAQUE, _LETTER, _BADGE, _INDENT = 13.0, 1.8, 2.35, 0.9  # Widths.
_NAME_ROW, _PERSON_ROW, _CAPTION_ROW, _GAP = 0.95, 1.36, 1.2, 0.5  # Heights, at their tightest.
_TRACKS, _TRACK_PITCH, _PORTS, _PORT_PITCH = 4, 0.58, 4, 0.62
_BOW = 4.2  # How far the ends of the columns lean in.


@dataclass(frozen=True)
class Group:
    """A faction and its people, or people who have no faction."""

    faction: Party | None
    people: list[Party]
    rivals: str = ""

    @property
    def name(self) -> tuple[list[str], float]:
        name = self.faction["name"] if self.faction else ""
        return fitted(name, _PLAQUE - _LETTER - _BADGE - 0.5, (0.95, 0.85, SMALLEST), 2)

    @property
    def head(self) -> float:
        if not self.faction:
            return _CAPTION_ROW
        return max(2.4, 0.5 + _NAME_ROW * (len(self.name[0]) + (1 if self.rivals else 0)))

    @property
    def height(self) -> float:
        return self.head + _PERSON_ROW * len(self.people)


class Panel(NamedTuple):
    group: Group
    box: Box
    head: Box
    rows: list[Box]
    side: int  # 1 on the right of the crew, -1 on the left.


def draw_loyalties(factions: Sequence[Party], people: Sequence[Party]) -> str:
    panels, pipes = lay_out_loyalties(factions, people)
    elements = [*_dial(), *map(pipe, pipes)]
    elements += (tie(points, standing, 1.3) for points, standing in ties_of(panels))
    for panel in panels:
        elements += _panel(panel)
    elements += [*_crew(), svg.path([svg.line([(0.2, _BOTTOM + 0.45), (WIDTH - 0.2, _BOTTOM + 0.45)])], width=0.05)]
    elements += legend(_LEGEND, 0.3, WIDTH - 0.3, HEIGHT - 0.75)
    return svg.drawing(Box(0, 0, WIDTH, HEIGHT), "Who is for the crew and who against", elements)


def lay_out_loyalties(factions: Sequence[Party], people: Sequence[Party]) -> tuple[list[Panel], list[list[complex]]]:
    """The panels, and the turns of each rivalry's pipe. Rivalries too many to draw are still named on the plaques."""
    rivals = [
        (a, b)
        for (a, one), (b, other) in combinations(enumerate(factions), 2)
        if one["letter"] in other["rivals"] or other["letter"] in one["rivals"]
    ]
    groups = _groups(factions, people, rivals)
    heights = [group.height + _GAP for group in groups]
    seating = seat(heights, rivals, _BOTTOM - _TOP - 2 * _margin(_TRACKS))
    right, left = seating.ring[: seating.on_right], seating.ring[seating.on_right :]
    tallest = max(sum(heights[group] for group in column) for column in (right, left)) - _GAP
    for tracks in range(_TRACKS, -1, -1):
        feuds = lay_tracks(seating, rivals, tracks, _PORTS)
        top, bottom = (_depth(feuds, seating, after) for after in (len(groups) - 1, seating.on_right - 1))
        if tallest <= _BOTTOM - _TOP - top - bottom:
            break
    edge = 0.95 + _margin(max((feud.track + 1 for feud in feuds), default=0))
    field = Box(edge, _TOP + top, WIDTH - 2 * edge, _BOTTOM - _TOP - top - bottom)
    stretch = min(1.25, max(1, 0.9 * field.height / max(tallest, 1)))
    panels = _column([groups[n] for n in right], 1, field, stretch)
    panels += reversed(_column([groups[n] for n in reversed(left)], -1, field, stretch))
    return panels, [_turns(feud, feuds, panels, field) for feud in feuds]


def _groups(factions: Sequence[Party], people: Sequence[Party], rivals: list[tuple[int, int]]) -> list[Group]:
    groups, loners = [], list(people)
    for number, faction in enumerate(factions):
        members = [one for one in loners if one["faction"] == faction["letter"]]
        loners = [one for one in loners if one["faction"] != faction["letter"]]
        letters = [_letter(factions[b if a == number else a]) for a, b in rivals if number in (a, b)]
        groups.append(Group(faction, members, (", " if len(letters) < 6 else " ").join(letters)))
    half = len(loners) if len(loners) < 6 else len(loners) // 2
    return groups + [Group(None, part) for part in (loners[:half], loners[half:]) if part]


def _letter(faction: Party) -> str:
    return one_line(faction["letter"])[:1]


def _margin(tracks: int) -> float:
    return tracks * _TRACK_PITCH + 0.2 if tracks else 0


def _depth(feuds: list[Feud], seating: Seating, after: int) -> float:
    """The room needed by the tracks that pass between one seat and the next."""
    count = len(seating.ring)
    passing = (one for one in feuds if (after - one.start) % count < (one.end - one.start) % count)
    return _margin(max((feud.track + 1 for feud in passing), default=0))


def _column(groups: list[Group], side: int, field: Box, stretch: float) -> list[Panel]:
    """From the top down."""
    spare = field.height - stretch * sum(group.height for group in groups)
    gap = max(spare / max(len(groups), 1), min(spare / max(len(groups) - 1, 1), 1.6))
    y, panels = field.y + (spare - gap * (len(groups) - 1)) / 2, []
    for group in groups:
        height, head, row = group.height * stretch, group.head * stretch, _PERSON_ROW * stretch
        lean = _BOW * (max(0, y - _CREW.imag, _CREW.imag - y - height) / 14) ** 2
        x = field.x + lean if side < 0 else field.x + field.width - _PLAQUE - lean
        row_x = x + _INDENT if side < 0 else x
        rows = [Box(row_x, y + head + n * row, _PLAQUE - _INDENT, row) for n in range(len(group.people))]
        panels.append(Panel(group, Box(x, y, _PLAQUE, height), Box(x, y, _PLAQUE, head), rows, side))
        y += height + gap
    return panels


def _edge(box: Box, side: int) -> complex:
    """The middle of its right or left edge."""
    return complex(box.x + box.width * (1 + side) / 2, box.y + box.height / 2)


def _port(feud: Feud, place: int, feuds: list[Feud], panel: Panel) -> complex:
    """Ports are in the order that keeps the pipes of one faction from crossing each other."""
    arriving = sorted((one for one in feuds if one.end == place), key=lambda one: one.track)
    leaving = sorted((one for one in feuds if one.start == place), key=lambda one: -one.track)
    ports = arriving + leaving
    return _edge(panel.head, panel.side) + 1j * panel.side * (ports.index(feud) - (len(ports) - 1) / 2) * _PORT_PITCH


def _turns(feud: Feud, feuds: list[Feud], panels: list[Panel], field: Box) -> list[complex]:
    start, end = (_port(feud, place, feuds, panels[place]) for place in feud[:2])
    out, side = 0.65 + feud.track * _TRACK_PITCH, panels[feud.start].side
    turns = [start, complex(_edge(field, side).real + side * (out + 0.6), start.imag)]
    crossings = 1 if side != panels[feud.end].side else 2 if feud.end < feud.start else 0
    for _ in range(crossings):
        y = field.y + field.height + out if side > 0 else field.y - out
        turns += [complex(turns[-1].real, y), complex(WIDTH - turns[-1].real, y)]
        side = -side
    return [*turns, complex(turns[-1].real, end.imag), end]


def ties_of(panels: list[Panel]) -> Iterator[tuple[list[complex], int]]:
    """A line to the crew, and its standing, for everyone alive who cares."""
    for side in (1, -1):
        ends: list[tuple[complex, int]] = []
        for group, _, head, rows, _ in (panel for panel in panels if panel.side == side):
            parties = [(head, group.faction)] if group.faction else []
            parties += [(row, one) for row, one in zip(rows, group.people, strict=True) if one["alive"]]
            ends += [(_edge(box, -side), party["standing"]) for box, party in parties if party["standing"]]
        ends.sort(key=lambda end: end[0].imag)
        bearings = _fanned([atan2((start - _CREW).imag, 0.8 * abs((start - _CREW).real)) for start, _ in ends])
        for (start, standing), bearing in zip(ends, bearings, strict=True):
            end = _CREW + rect(_CREW_RADIUS, bearing if side > 0 else pi - bearing)
            yield curve(start, start + (end - start).real * 0.55, end), standing


def _fanned(bearings: list[float]) -> list[float]:
    """Blended with an even fan, so that lines reach the crew well apart."""
    even = [(n - (len(bearings) - 1) / 2) * min(0.45, 2.6 / len(bearings)) for n in range(len(bearings))]
    share = min(0.8, len(bearings) / 14)
    return [natural * (1 - share) + fanned * share for natural, fanned in zip(bearings, even, strict=True)]


def _dial() -> Iterator[str]:
    x, y = _CREW.real, _CREW.imag
    yield svg.path((svg.circle(x, y, radius) for radius in (6.2, 8.6, 11, 13.4)), width=0.09, ink=svg.GREY)
    yield svg.path([svg.line([(x, y - 14), (x, y + 14)])], width=0.09, ink=svg.GREY)


def _crew() -> Iterator[str]:
    x, y = _CREW.real, _CREW.imag
    yield svg.path([svg.circle(x, y, _CREW_RADIUS)], svg.GREY, 0.3)
    yield svg.path([svg.circle(x, y, _CREW_RADIUS - 0.45)], width=0.28, dashes=(0.07, 0.3816))
    yield svg.path([svg.circle(x, y, _CREW_RADIUS - 0.85)], "#fff", 0.08)
    yield svg.text("THE", x, y - 1.15, 1.1) + svg.text("CREW", x, y + 0.4, 1.55)


def _panel(panel: Panel) -> Iterator[str]:
    group, box, head, rows, side = panel
    if group.faction:
        yield svg.path([svg.rectangle(*box)], svg.GREY, 0.07)
    yield svg.path((svg.rectangle(*row) for row in rows), "#fff", 0.07)
    for row, person in zip(rows, group.people, strict=True):
        yield from _person(person, row, side)
    if group.faction:
        yield from _faction(group, group.faction, head, side)
    else:
        yield svg.path([svg.rectangle(rows[0].x, rows[0].y - 1.15, 4.3, 1.05)], "#fff")
        yield svg.text("No faction", rows[0].x + 0.1, rows[0].y - 0.65, 0.85, ITALIC, anchor="start")


def _faction(group: Group, faction: Party, head: Box, side: int) -> Iterator[str]:
    tile = Box(head.x if side < 0 else head.x + head.width - _LETTER, head.y, _LETTER, head.height)
    y = head.y + head.height / 2
    yield svg.path([svg.rectangle(*head)], svg.GREY, 0.16) + svg.path([svg.rectangle(*tile)], "#000")
    yield svg.text(_letter(faction), tile.x + _LETTER / 2, y, 1.45, ink="#fff")
    yield _badge(_edge(head, -side) + side * _BADGE / 2, faction["standing"], 0.85, 0.92)
    names, size = group.name
    lines = [(name, size, BOLD) for name in names]
    if group.rivals:
        rivals = f"Rival of {group.rivals}" if len(group.rivals) < 16 else f"v. {group.rivals}"
        lines.append((shortened(rivals, ITALIC, 10.3), 0.8, ITALIC))
    x = head.x + (_LETTER + 0.4 if side < 0 else _BADGE + 0.1)
    pitch = min(1.1, (head.height - 0.5) / max(len(lines), 1))
    for number, (words, size, font) in enumerate(lines):
        yield svg.text(words, x, y + (number - (len(lines) - 1) / 2) * pitch, size, font, anchor="start")


def _person(person: Party, row: Box, side: int) -> Iterator[str]:
    x, y = row.x + (0.4 if side < 0 else _BADGE + 0.1), row.y + row.height / 2
    room = row.width - _BADGE - 0.5
    if not person["alive"]:
        yield _dagger(x + 0.3, y)
        x, room = x + 0.95, room - 0.95
    font = BOLD if person["alive"] else ITALIC
    names, size = fitted(person["name"], room, (0.85, SMALLEST), 1, font)
    yield from (svg.text(name, x, y, size, font, anchor="start") for name in names)
    yield _badge(_edge(row, -side) + side * _BADGE / 2, person["standing"], 0.5, SMALLEST)


def _badge(at: complex, standing: int, half_height: float, size: float) -> str:
    """Smooth and white for the crew, sharp and black against it."""
    x, y = at.real, at.imag
    if standing < 0:
        points = ((-0.92, 0), (-0.55, -1), (0.55, -1), (0.92, 0), (0.55, 1), (-0.55, 1))
        shape = svg.path([svg.polygon((x + across, y + down * half_height) for across, down in points)], "#000")
        return shape + svg.text(f"−{-standing}", x, y, size, ink="#fff")
    if standing == 0:
        return svg.text("0", x, y, size)
    stub = [svg.line([(x - 0.86 + half_height, y), (x + 0.87 - half_height, y)])]
    shape = svg.path(stub, width=2 * half_height, cap="round")
    shape += svg.path(stub, width=2 * half_height - 0.14, ink="#fff", cap="round")
    return shape + svg.text(f"+{standing}", x, y, size)


def _dagger(x: float, y: float) -> str:
    side = [(0.07, -0.5), (0.07, -0.26), (0.3, -0.26), (0.3, -0.13), (0.1, -0.13), (0.09, 0.25)]
    outline = [*side, (0, 0.55), *((-across, down) for across, down in reversed(side))]
    return svg.path([svg.polygon((x + across, y + down) for across, down in outline)], "#000")


def _sample(x: float, y: float) -> list[complex]:
    return [complex(x - 1.3, y), complex(x + 1.3, y)]


_LEGEND: tuple[LegendEntry, ...] = (
    (2.6, lambda x, y: tie(_sample(x, y), 2), "for the crew"),
    (2.6, lambda x, y: tie(_sample(x, y), -2), "against it"),
    (0, lambda x, y: "", "heavier is stronger, no line is 0"),
    (2.6, lambda x, y: pipe(_sample(x, y)), "rivals"),
    (0.6, _dagger, "dead"),
    (0, lambda x, y: "", "people sit under their faction"),
)
