"""Street blocks and what stands on them. Each district is built in a grain of its own."""

from cmath import rect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import pi

from gen.dice.address import Stream
from gen.maps.plan import Box
from gen.maps.townscape.land import FRAME, SMALLEST_PLATE, District, Land
from gen.maps.townscape.routes import CIRCUS, QUAY, ROAD, Routes
from gen.maps.townscape.shapes import (
    Polygon,
    any_heading,
    area,
    chord,
    clipped,
    corners,
    distance_to,
    dot,
    edges,
    girth,
    inset,
    longest_side,
    middle,
    nearest,
    oblong,
    uniform,
    unit,
    within,
)

_VERGE, _BORDER_GAP = 0.16, 0.38
_ALWAYS_COVERED = Box.around((0, 0), *SMALLEST_PLATE)


@dataclass
class Buildings:
    grey: list[Polygon] = field(default_factory=list)
    white: list[Polygon] = field(default_factory=list)
    black: list[Polygon] = field(default_factory=list)
    walls: list[list[Polygon]] = field(default_factory=list)  # Block by block.
    greens: list[Polygon] = field(default_factory=list)
    trees: list[complex] = field(default_factory=list)
    tanks: list[complex] = field(default_factory=list)


def build_up(stream: Stream, land: Land, routes: Routes) -> Buildings:
    built, grains = Buildings(), stream.shuffled(_GRAINS)
    for number, district in enumerate(land.districts):
        streets, builder = grains[number % len(grains)]
        for plot in streets(stream, district):
            for block in _trimmed(plot, district, land, routes):
                is_park = area(block) > 2.2 and stream.chance(1, 12)
                (_park if is_park else builder)(stream, block, built)
    return built


def _trimmed(plot: Polygon, district: District, land: Land, routes: Routes) -> list[Polygon]:
    """What is left of a plot once borders, water and routes have taken their share."""
    for a, b in edges(corners(FRAME)):
        plot = clipped(plot, a, unit(b - a) * 1j)
    if not plot:
        return []
    centre = middle(plot)
    radius = max(abs(point - centre) for point in plot)
    if abs(nearest(centre, district.sites) - centre) > abs(nearest(centre, land.sites) - centre) + 2 * radius:
        return []
    if all(within(_ALWAYS_COVERED, point - district.seat) for point in plot):
        return []
    for a, b in district.borders:
        if plot and distance_to((a, b), centre) < radius + _BORDER_GAP and _touches(plot, a, b):
            plot = clipped(plot, a, unit(b - a) * 1j, _BORDER_GAP)
    if not plot or nearest(middle(plot), land.sites) not in district.sites:
        return []
    if land.water.coast:
        plot = clipped(plot, *land.water.coast.foot(centre), QUAY + ROAD / 2 + _VERGE)
    pieces = [plot]
    for course in (land.water.river, routes.railway, *routes.roads):
        foot, normal = course.foot(centre)
        gap = course.width / 2 + (3 * _VERGE if course is land.water.river else _VERGE)
        if abs(dot(centre - foot, normal)) < radius + gap:
            pieces = [clipped(piece, foot, side, gap) for piece in pieces for side in (normal, -normal)]
    for circus in routes.circuses:
        if abs(circus - centre) < radius + CIRCUS:
            pieces = [clipped(one, circus, unit(middle(one) - circus), CIRCUS + _VERGE) for one in pieces if one]
    return [piece for piece in pieces if girth(piece) > 0.34]


def _touches(plot: Polygon, a: complex, b: complex) -> bool:
    heading = unit(b - a)
    beside = clipped(clipped(plot, a, heading, -0.15), b, -heading, -0.15)
    return bool(clipped(clipped(beside, a, heading * 1j, -_BORDER_GAP), a, heading * -1j, -_BORDER_GAP))


# Patterns of streets

Streets = Callable[[Stream, District], Iterator[Polygon]]


def _lattice(district: District, heading: complex, across: float, down: float, shift: float = 0) -> Iterator[complex]:
    local = [(point - district.seat) / heading for ward in district.wards for point in ward] or [0j]
    xs, ys = [point.real / across for point in local], [point.imag / down for point in local]
    for row in range(round(min(ys)), round(max(ys)) + 1):
        for column in range(round(min(xs)) - 1, round(max(xs)) + 1):
            yield district.seat + heading * complex((column + row % 2 * shift) * across, row * down)


def _grid(length: float, width: float, street: float, shift: float = 0) -> Streets:
    def plots(stream: Stream, district: District) -> Iterator[Polygon]:
        heading = any_heading(stream)
        for centre in _lattice(district, heading, length + street, width + street, shift):
            yield oblong(centre, heading, length, width)

    return plots


def _honeycomb(stream: Stream, district: District) -> Iterator[Polygon]:
    heading = any_heading(stream)
    for centre in _lattice(district, heading, 2.4, 2.08, 0.5):
        yield [centre + heading * rect(1.2, (corner + 0.5) * pi / 3) for corner in range(6)]


def _crescents(stream: Stream, district: District) -> Iterator[Polygon]:
    hub = district.seat + complex(uniform(stream, -3, 3), stream.choice((-3.9, 3.9)))
    reach = max((abs(point - hub) for ward in district.wards for point in ward), default=0)
    for ring in range(int(reach / 1.4) + 1):
        inner, outer = 0.9 + ring * 1.4, 2.0 + ring * 1.4
        sectors = 8 if ring < 2 else 16 if ring < 5 else 32
        for sector in range(sectors):
            start, end = (rect(1, 2 * pi * turn / sectors) for turn in (sector, sector + 1))
            near, far = start * 0.14j, end * -0.14j
            yield [hub + p for p in (start * inner + near, start * outer + near, end * outer + far, end * inner + far)]


def _lanes(largest: float, street: float, crookedness: float) -> Streets:
    def divided(stream: Stream, plot: Polygon) -> Iterator[Polygon]:
        if area(plot) < largest * uniform(stream, 0.7, 1.3):
            yield plot
            return
        origin, normal = _cut(stream, plot, crookedness)
        for side in (normal, -normal):
            yield from divided(stream, clipped(plot, origin, side, street / 2))

    return lambda stream, district: (plot for ward in district.wards for plot in divided(stream, inset(ward, 0.16)))


def _cut(stream: Stream, plot: Polygon, crookedness: float) -> tuple[complex, complex]:
    """A line across the plot's length, about square to its longest side."""
    along = unit(longest_side(plot))
    spans = [([dot(point, axis) for point in plot], axis) for axis in (along, along * 1j)]
    depths, axis = max(spans, key=lambda span: max(span[0]) - min(span[0]))
    depth = min(depths) + (max(depths) - min(depths)) * uniform(stream, 0.38, 0.62)
    centre = middle(plot)
    return centre + axis * (depth - dot(centre, axis)), axis * rect(1, uniform(stream, -crookedness, crookedness))


# What is built on a block

Builder = Callable[[Stream, Polygon, Buildings], None]


def _lots(stream: Stream, block: Polygon, largest: float, walls: list[Polygon]) -> list[Polygon]:
    if area(block) < largest * uniform(stream, 0.7, 1.4):
        return [block]
    origin, normal = _cut(stream, block, 0)
    walls.append(chord(block, origin, normal))
    return [lot for side in (normal, -normal) for lot in _lots(stream, clipped(block, origin, side), largest, walls)]


def _houses(largest: float) -> Builder:
    def build(stream: Stream, block: Polygon, built: Buildings) -> None:
        built.grey.append(block)
        built.walls.append([])
        lot = stream.choice(_lots(stream, block, largest, built.walls[-1]))
        if len(lot) == 4 and area(lot) < 0.55 and stream.chance(1, 7):
            built.black.append(lot)

    return build


def _terrace(stream: Stream, block: Polygon, built: Buildings) -> None:
    built.grey.append(block)
    along, centre = unit(longest_side(block)), middle(block)
    built.walls.append([chord(block, centre + along * (house - 0.5) * 0.68, along) for house in range(-1, 3)])


def _court(stream: Stream, block: Polygon, built: Buildings) -> None:
    built.grey.append(block)
    yard = inset(block, 0.48)
    if girth(yard) > 0.3:
        built.white.append(yard)
        if girth(yard) > 0.85 and stream.chance(1, 2):
            built.trees.append(middle(yard))


def _tower(stream: Stream, block: Polygon, built: Buildings) -> None:
    built.grey.append(block)
    roof = inset(block, uniform(stream, 0.28, 0.45))
    if girth(roof) > 0.4:
        roof = [point - (0.08 + 0.08j) for point in roof]
        built.black.append([point + (0.16 + 0.16j) for point in roof])
        built.white.append(roof)


def _works(stream: Stream, block: Polygon, built: Buildings) -> None:
    along, centre = unit(longest_side(block)), middle(block)
    tanks = [centre + along * complex(x, y) for x in (-0.95, 0, 0.95) for y in (-0.47, 0.47)]
    tanks = [tank for tank in tanks if _inside(block, tank, 0.36)]
    if len(tanks) > 2 and stream.chance(1, 4):
        built.tanks.extend(tanks)
        return
    built.grey.append(block)
    built.walls.append([chord(block, centre + along * 1j * bay * 0.42, along * 1j) for bay in range(-2, 3)])


def _villas(stream: Stream, block: Polygon, built: Buildings) -> None:
    built.greens.append(block)
    for lot in _lots(stream, block, 1.6, []):
        if girth(lot) > 0.7 and stream.chance(2, 3):
            built.white.append(oblong(middle(lot), unit(longest_side(lot)), uniform(stream, 0.5, 0.75), 0.42))
        elif girth(lot) > 0.5:
            built.trees.append(middle(lot))


def _park(stream: Stream, block: Polygon, built: Buildings) -> None:
    built.greens.append(block)
    built.trees.extend(middle(lot) for lot in _lots(stream, block, 0.65, []) if girth(lot) > 0.45)


def _inside(polygon: Polygon, point: complex, margin: float) -> bool:
    return all(dot(point - a, unit(b - a) * 1j) >= margin for a, b in edges(polygon))


_GRAINS: tuple[tuple[Streets, Builder], ...] = (
    (_lanes(4.2, 0.26, 0.25), _houses(0.95)),  # Old town
    (_lanes(1.9, 0.19, 0.3), _houses(0.9)),  # Warren
    (_lanes(7, 0.3, 0.1), _villas),
    (_grid(2.3, 1.25, 0.28), _houses(1.0)),
    (_grid(3.4, 0.72, 0.28), _terrace),
    (_grid(1.95, 1.95, 0.38), _tower),
    (_grid(3, 1.9, 0.34, 0.5), _works),
    (_honeycomb, _court),
    (_crescents, _houses(1.2)),
)
