"""A city's ground in ink, from the buildings up to the bridges."""

from collections.abc import Iterable, Iterator

from gen.dice.address import Stream, key_of
from gen.maps import svg
from gen.maps.townscape.blocks import Buildings, build_up
from gen.maps.townscape.land import FRAME, Land, Water
from gen.maps.townscape.routes import CIRCUS, QUAY, ROAD, Routes, lay_out_routes
from gen.maps.townscape.shapes import (
    Course,
    Polygon,
    oblong,
    outlined,
    packed,
    runs,
    simplified,
    stations,
    traced,
    uniform,
    unit,
    within,
)

_FINE, _SHORE = 0.04, 0.17
_HULL = (-1 - 0.26j, 0.55 - 0.26j, 1.1, 0.55 + 0.26j, -1 + 0.26j)


def draw_ground(city: str, land: Land, most_bytes: int) -> list[str]:
    routes = lay_out_routes(Stream(key_of("routes", city)), land)
    built = build_up(Stream(key_of("blocks", city)), land, routes)
    lines = list(packed(_borders(land), closed=False))
    below = list(_buildings(built))
    above = [*_water(land.water), *_shipping(Stream(key_of("docks", city)), land, routes), *_routes(land, routes)]
    above += [svg.path(lines, width=0.6, ink="#fff"), borders(lines)]
    return [*below, _party_walls(built.walls, most_bytes - sum(map(len, below + above))), *above]


def _party_walls(blocks: list[list[Polygon]], most_bytes: int) -> str:
    """The finest detail, left off some blocks where a city is too dense for its file."""
    for kept in range(10, 0, -1):
        some = (wall for number, walls in enumerate(blocks) if number * 7 % 10 < kept for wall in walls)
        if len(drawn := svg.path(packed(some, closed=False), width=0.03)) <= most_bytes:
            return drawn
    return ""


def _borders(land: Land) -> Iterator[Polygon]:
    """Up to the water's edge. Each is known to the districts on both sides, and drawn once."""
    for a, b in (side for district in land.districts for side in district.borders):
        if (a.real, a.imag) < (b.real, b.imag):
            steps = int(abs(b - a) / 0.1) + 1
            for run in runs(
                (a + (b - a) * step / steps for step in range(steps + 1)), lambda p: land.water.dry(p, 0.12)
            ):
                yield [run[0], run[-1]]


def borders(lines: Iterable[str]) -> str:
    return svg.path(lines, width=0.34, cap="round")


def roads(lines: list[str]) -> str:
    return svg.path(lines, width=ROAD + 0.1) + svg.path(lines, width=ROAD - 0.06, ink="#fff")


def railway(lines: list[str]) -> str:
    return svg.path(lines, width=0.08) + svg.path(lines, width=0.42, dashes=(0.07, 0.25))


def _dots(points: list[complex], width: float, ink: str) -> str:
    """Round-capped stubs, which take a quarter of the bytes of circles."""
    return svg.path(
        packed(([point, point + 0.02] for point in points), closed=False), width=width, ink=ink, cap="round"
    )


def _buildings(built: Buildings) -> Iterator[str]:
    yield svg.path(packed(built.greens), svg.GREY)
    yield svg.path(packed(built.grey), svg.GREY, _FINE)
    yield svg.path(packed(built.black), "#000")
    yield svg.path(packed(built.white), "#fff", _FINE)
    yield _dots(built.trees, 0.46, "#000") + _dots(built.trees, 0.37, "#fff")
    yield _dots(built.tanks, 0.82, "#000") + _dots(built.tanks, 0.73, svg.GREY) + _dots(built.tanks, 0.14, "#000")


def _shown(points: Polygon, margin: float = 1) -> list[Polygon]:
    return [simplified(run) for run in runs(points, lambda point: within(FRAME, point, margin))]


def _water(water: Water) -> Iterator[str]:
    river, coast = water.river, water.coast
    stream = list(packed(_shown(river.points(0.5), 3), closed=False))
    yield svg.path(stream, width=river.width + 2 * _SHORE)
    if coast:
        shore = [point for point in coast.points(0.5) if within(FRAME, point, 12)]
        far = coast.heading * -40j
        yield svg.path([outlined([*simplified(shore), shore[-1] + far, shore[0] + far])], svg.GREY, _SHORE)
    yield svg.path(stream, width=river.width, ink=svg.GREY)
    for distance, dashes in ((0.25, ()), (0.6, (1.9, 0.3, 0.7, 0.3)), (1.1, (0.9, 0.6, 0.3, 0.6)), (1.8, (0.4, 1.1))):
        yield svg.path(packed(_ripples(water, distance), closed=False), width=0.035, dashes=dashes)


def _ripples(water: Water, distance: float) -> list[Polygon]:
    """Lines on the water, that far from the land."""
    river, coast = water.river, water.coast
    aside = river.width / 2 - distance
    ripples: list[Polygon] = []
    for bank in (-aside, aside) if distance < 1 else ():
        ripples += runs(river.points(0.4, bank), lambda point: water.inland(point) > -distance)
    if coast:
        ripples += runs(coast.points(0.4, -distance), lambda point: abs(river.offset(point)) > aside)
    return [line for ripple in ripples for line in _shown(ripple)]


def _berths(coast: Course) -> list[tuple[complex, complex]]:
    """Where a pier may start, and its heading: nearly parallel, so that piers in a bay do not meet."""
    return [(coast.at(along), unit(coast.tangent(along) + 3 * coast.heading) * -1j) for along in stations(2.3)]


def _shipping(stream: Stream, land: Land, routes: Routes) -> Iterator[str]:
    river, coast = land.water.river, land.water.coast
    piers: list[Polygon] = []
    sheds: list[Polygon] = []
    ships: list[tuple[complex, complex]] = []

    def afloat(point: complex) -> bool:
        return within(FRAME, point, -0.8) and abs(point - land.compass) > 3

    for foot, out in _berths(coast) if coast else ():
        length = uniform(stream, 2.2, 3.3)
        if 2.8 < abs(river.offset(foot)) < 21 and afloat(foot + out * length) and stream.chance(7, 8):
            piers.append(oblong(foot + out * (length / 2 - 0.2), out, length, 0.66))
            sheds.append(oblong(foot + out * length / 2, out, length - 1, 0.26))
            if stream.chance(1, 2):
                ships.append((foot + out * complex(length - 0.8, 0.75), out * 0.85))
    for along in stations(11):
        point = river.at(along + uniform(stream, -2, 2))
        if (
            afloat(point)
            and abs(land.water.inland(point) + 1) > 3.5
            and all(abs(route.offset(point)) > 2 for route in (routes.railway, *routes.roads))
        ):
            ships.append((point, river.foot(point)[1] * stream.choice((0.7j, -0.7j))))
    yield svg.path(packed(piers), "#fff", 0.08)
    yield svg.path(packed([at + heading * point for point in _HULL] for at, heading in ships), "#fff", 0.06)
    sheds += [oblong(at - heading * 0.55, heading, 0.4, 0.3) for at, heading in ships]
    yield svg.path(packed(sheds), "#000")


def _routes(land: Land, routes: Routes) -> Iterator[str]:
    water, track = land.water, routes.railway

    def ashore(course: Course, aside: float = 0) -> list[Polygon]:
        return runs(
            course.points(0.25, aside), lambda point: within(FRAME, point, 1) and water.inland(point) > QUAY - 0.2
        )

    streets = [run for road in routes.roads for run in ashore(road)]
    if water.coast:
        streets += ashore(water.coast, QUAY)
    rails = ashore(track)
    spans = [span for run in (*streets, *rails) for span in runs(run, lambda point: not water.dry(point, 0.3))]
    decks = [traced(simplified(span)) for span in spans]
    yield svg.path(decks, width=ROAD + 0.42) + svg.path(decks, width=ROAD + 0.22, ink="#fff")
    yield roads(list(packed(map(simplified, streets), closed=False)))
    yield svg.path((svg.circle(at.real, at.imag, CIRCUS) for at in routes.circuses), "#fff", 0.08)
    yield svg.path(_mouths(routes), width=ROAD - 0.06, ink="#fff")
    yield svg.path((svg.circle(at.real, at.imag, 0.4) for at in routes.circuses), svg.GREY, 0.08)
    yield railway([traced(simplified(run)) for run in rails])
    yield halts([(track.at(along), track.tangent(along)) for along in routes.halts])


def _mouths(routes: Routes) -> Iterator[str]:
    """Where roads open into a circus."""
    for circus in routes.circuses:
        for road in routes.roads:
            foot, normal = road.foot(circus)
            if abs(foot - circus) < CIRCUS:
                yield traced(foot + normal * side * (CIRCUS + 0.1) for side in (1j, -1j))


def halts(places: list[tuple[complex, complex]]) -> str:
    halls = svg.path((outlined(oblong(at, heading, 1.7, 0.9)) for at, heading in places), "#fff", 0.08)
    return halls + svg.path((outlined(oblong(at, heading, 1.3, 0.42)) for at, heading in places), "#000")
