"""The water, and how the land is shared between districts."""

from cmath import rect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import pi

from gen.dice.address import Stream, key_of
from gen.maps.plan import Box
from gen.maps.townscape.shapes import (
    Course,
    Polygon,
    Segment,
    any_heading,
    clipped,
    corners,
    edges,
    middle,
    nearest,
    oblong,
    stations,
    uniform,
    unit,
    within,
)

FRAME = Box(0.1, 0.1, 53.8, 31.9)
SMALLEST_PLATE, LARGEST_PLATE = (6.0, 2.55), (9.2, 5.35)
_CENTRE = middle(corners(FRAME))
_SEATING = Box.around((_CENTRE.real, _CENTRE.imag), *(FRAME[2 + n] - LARGEST_PLATE[n] - 0.8 for n in (0, 1)))
_NUDGES = sorted((complex(x, y) for x in range(-4, 5) for y in range(-4, 5)), key=abs)
_WARD = 3.7
_ATTEMPTS = 24


@dataclass(frozen=True)
class Water:
    river: Course
    coast: Course | None  # The sea is on its left.

    def inland(self, point: complex) -> float:
        return self.coast.offset(point) if self.coast else 99

    def dry(self, point: complex, margin: float = 0) -> bool:
        return abs(self.river.offset(point)) > self.river.width / 2 + margin and self.inland(point) > margin


@dataclass(frozen=True)
class District:
    seat: complex  # The middle of its plate.
    wards: list[Polygon]
    sites: list[complex]
    borders: list[Segment]  # With the district on their right.


@dataclass(frozen=True)
class Land:
    water: Water
    districts: list[District]
    compass: complex

    @cached_property
    def sites(self) -> list[complex]:
        return [site for district in self.districts for site in district.sites]


def plate_room(seat: complex) -> Box:
    return Box.around((seat.real, seat.imag), *LARGEST_PLATE)


def lay_out_land(city: str, count: int) -> Land:
    """The first attempt in which every plate lies inside its own district, or else the best."""
    attempts: list[tuple[int, Land]] = []
    on_the_sea = Stream(key_of("sea", city)).chance(2, 3)
    for attempt in range(_ATTEMPTS):
        stream = Stream(key_of("land", city, count, attempt))
        water = _water(stream, on_the_sea and attempt < _ATTEMPTS // 2)
        compass = _compass(water)
        seats = _seats(stream, water, count, compass)
        if len(seats) == count:
            strays, districts = _districts(stream, water, seats)
            attempts.append((strays, Land(water, districts, compass)))
            if not strays:
                break
    if not attempts:
        raise ValueError(f"The city map has no room for {count} districts.")
    return min(attempts, key=lambda attempt: attempt[0])[1]


def _water(stream: Stream, on_the_sea: bool) -> Water:
    def wave(height: float, rate: float) -> tuple[float, float, float]:
        return height * uniform(stream, 0.8, 1.2), rate * uniform(stream, 0.85, 1.15), uniform(stream, -pi, pi)

    flow = rect(1, stream.below(4) * pi / 2 + uniform(stream, -0.55, 0.55))
    source = _CENTRE + complex(uniform(stream, -7, 7), uniform(stream, -2, 2))
    river = Course(source, flow, uniform(stream, 2.1, 2.7), (wave(2.6, 0.17), wave(0.55, 0.4)))
    if not on_the_sea:
        return Water(river, None)
    leaves = next(along for along in stations(1) if along > 0 and not within(FRAME, river.at(along)))
    mouth = river.at(leaves - uniform(stream, 6, 7.5))
    bay = (uniform(stream, 1.6, 2.3), 0.15, pi / 2)
    return Water(river, Course(mouth, unit(flow + river.tangent(leaves - 7) / 3) * 1j, 0, (bay, wave(0.45, 0.42))))


def _compass(water: Water) -> complex:
    """In the wettest corner."""
    return min(corners(Box(FRAME.x + 2.6, FRAME.y + 2.6, FRAME.width - 5.2, FRAME.height - 5.2)), key=water.inland)


def _seats(stream: Stream, water: Water, count: int, compass: complex) -> list[complex]:
    """Spread evenly over each bank by Lloyd's method, then moved to where a plate has room."""
    survey = (complex(x + 0.5, y + 0.5) for x in range(1, 54, 3) for y in range(1, 32, 2))
    ground = {point: water.river.offset(point) for point in survey if water.inland(point) > 0}
    left = [point for point, offset in ground.items() if offset < -1.5]
    right = [point for point, offset in ground.items() if offset > 1.5]
    on_left = round(count * len(left) / (len(left) + len(right)))
    taken, seats = [Box.around((compass.real, compass.imag), 4, 4)], []
    for ideal in [*_spread(stream, left, on_left), *_spread(stream, right, count - on_left)]:
        for seat in (ideal + nudge for nudge in _NUDGES):
            room = plate_room(seat)
            if any(map(room.overlaps, taken)) or not within(_SEATING, seat):
                continue
            if all(water.dry(point, -0.2) for point in _rim(seat)):
                taken.append(Box.around((seat.real, seat.imag), room.width + 1.5, room.height + 1.5))
                seats.append(seat)
                break
        else:
            return []
    return stream.shuffled(seats)


def _spread(stream: Stream, ground: list[complex], count: int) -> list[complex]:
    centres = stream.shuffled(ground)[:count]
    for _ in range(6 if centres else 0):
        shares: dict[complex, list[complex]] = {centre: [] for centre in centres}
        for point in ground:
            shares[nearest(point, centres)].append(point)
        centres = [middle(share or [centre]) for centre, share in shares.items()]
    return centres


def _rim(seat: complex) -> Iterator[complex]:
    for a, b in edges(corners(plate_room(seat))):
        yield from (a + (b - a) * third / 3 for third in range(3))


def _sites(stream: Stream, water: Water, seats: list[complex]) -> list[complex]:
    """Those by the river face each other in pairs, so that no ward lies across it. Four lie under each plate."""
    river = water.river
    sites = [river.at(along, aside) for along in stations(3.2) for aside in (-2.2, 2.2)]
    sites = [site for site in sites if within(FRAME, site, 3)]
    for seat in seats:
        sites += (corner + any_heading(stream) * 0.45 for corner in oblong(seat, 1, 5.6, 2.6))
    for _ in range(200):
        site = complex(uniform(stream, 0, FRAME.width), uniform(stream, 0, FRAME.height))
        if all(abs(site - other) > _WARD for other in sites):
            sites.append(site)
    return sites


def _ward(site: complex, near: list[complex]) -> Polygon:
    ward = corners(FRAME)
    for other in near:
        ward = clipped(ward, (site + other) / 2, unit(site - other))
    return ward


def _districts(stream: Stream, water: Water, seats: list[complex]) -> tuple[int, list[District]]:
    """Also counts the wards that are under two plates or cut off from their district."""
    sites = _sites(stream, water, seats)
    banks = {point: water.river.offset(point) > 0 for point in (*sites, *seats)}
    owners = {site: min(seats, key=lambda seat: (banks[seat] != banks[site], abs(seat - site))) for site in sites}

    claims = [(nearest(seat + (point - seat) * 0.92, sites), seat) for seat in seats for point in _rim(seat)]
    owners.update(claims)
    strays = sum(1 for site, seat in claims if owners[site] != seat or banks[site] != banks[seat])
    districts = {seat: District(seat, [], [], []) for seat in seats}
    for site in sites:
        near = sorted(sites, key=lambda other: abs(other - site))[1:17]
        ward, district = _ward(site, near), districts[owners[site]]
        district.wards.append(ward)
        district.sites.append(site)
        sides = [((a, b), (a + b) / 2 - unit(b - a) * 0.01j) for a, b in edges(ward)]
        sides = [(side, beyond) for side, beyond in sides if within(FRAME, beyond)]
        borders = [side for side, beyond in sides if owners[nearest(beyond, near)] != district.seat]
        district.borders.extend(borders)
        if len(borders) == len(sides) and within(FRAME, site):
            strays += 1
    return strays, list(districts.values())
