"""Main roads and the railway, and the places along them."""

from cmath import rect
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import pi

from gen.dice.address import Stream
from gen.maps.townscape.land import FRAME, Land, plate_room
from gen.maps.townscape.shapes import Course, Polygon, distance_to, stations, uniform, within

ROAD, RAILWAY = 0.56, 0.4
QUAY = 0.85  # From the shore to the middle of the road along it.
CIRCUS = 0.85
_CANDIDATES = 10


@dataclass(frozen=True)
class Routes:
    roads: list[Course]
    railway: Course
    circuses: list[complex]
    halts: list[float]  # Distances along the railway.


def lay_out_routes(stream: Stream, land: Land) -> Routes:
    river, coast = land.water.river, land.water.coast
    reach = [along for along in stations(1) if _on_show(land, river.at(along), 2)]
    courses = [river, *([coast] if coast else [])]

    def sway() -> tuple[tuple[float, float, float], ...]:
        return ((uniform(stream, 1.5, 4), uniform(stream, 0.07, 0.12), uniform(stream, -pi, pi)),)

    def crossing(width: float) -> Course:
        along = stream.choice(reach)
        return Course(
            river.at(along), river.tangent(along) * rect(1, pi / 2 + uniform(stream, -0.3, 0.3)), width, sway()
        )

    def alongside(bank: int) -> Course:
        origin = river.origin + river.heading * 1j * bank * uniform(stream, 7, 11 + 7 * abs(river.heading.imag))
        return Course(origin, river.heading * rect(1, uniform(stream, -0.3, 0.3)), ROAD, sway())

    def build(candidates: list[Course]) -> None:
        courses.append(min(candidates, key=lambda course: _crowding(course, courses, land)))

    first = len(courses)
    for width in (RAILWAY, *[ROAD] * min(max(len(reach) // 14, 1), 3)):
        build([crossing(width) for _ in range(_CANDIDATES)])
    for bank in (-1, 1):
        build([alongside(bank) for _ in range(_CANDIDATES)])
    railway, *roads = courses[first:]
    return Routes(roads, railway, _circuses(land, roads, railway), _halts(land, roads, railway))


def _on_show(land: Land, point: complex, margin: float) -> bool:
    return within(FRAME, point, -margin) and land.water.inland(point) > margin


def _clear(land: Land, point: complex, margin: float) -> bool:
    hidden = any(within(plate_room(district.seat), point, margin - 1.2) for district in land.districts)
    return not hidden and within(FRAME, point, -margin) and land.water.dry(point, margin)


def _crowding(course: Course, others: list[Course], land: Land) -> float:
    """How much of it runs close beside another course or under a plate, for its length."""
    points = [point for point in course.points(3) if _on_show(land, point, 0)]
    rooms = [plate_room(district.seat) for district in land.districts]
    beside = sum(max(0, 5 - abs(other.offset(point))) for point in points for other in others)
    afloat = [point for point in points if not land.water.dry(point, 1)]
    beside += sum(8 * max(0, 4 - abs(other.offset(point))) for point in afloat for other in others[1:])
    hidden = sum(2.5 for point in points for room in rooms if within(room, point, -0.5))
    bounds = [(a + b) / 2 for district in land.districts for a, b in district.borders if a.real < b.real]
    beside += sum(3 for point in bounds if abs(course.offset(point)) < 0.9)
    return (15 + beside + hidden) / (len(points) + 1)


def _circuses(land: Land, roads: list[Course], railway: Course) -> Polygon:
    found: Polygon = []
    for road, other in combinations(roads, 2):
        for a, b in pairwise(point for point in road.points(1) if within(FRAME, point)):
            before, after = other.offset(a), other.offset(b)
            if before * after < 0:
                point = a + (b - a) * before / (before - after)
                apart = abs(railway.offset(point)) > 2 and all(abs(point - circus) > 5 for circus in found)
                if apart and _clear(land, point, 1.6):
                    found.append(point)
    return found


def _halts(land: Land, roads: list[Course], railway: Course) -> list[float]:
    borders = [border for district in land.districts for border in district.borders]
    halts: list[float] = []
    for along in stations(1):
        point = railway.at(along)
        if not _clear(land, point, 2) or (halts and along < halts[-1] + 13):
            continue
        if all(abs(road.offset(point)) > 1.9 for road in roads) and all(
            distance_to(one, point) > 1.2 for one in borders
        ):
            halts.append(along)
    return halts
