"""What a camera can see, and the line that a patrol walks."""

from collections.abc import Iterator, Sequence, Set
from itertools import groupby, pairwise
from math import atan2, cos, dist, radians, sin

from gen.maps.buildings.blueprint import Blueprint, Camera, Door, Line, Shape
from gen.maps.paths import paths_from
from gen.maps.plan import Point, Square, sign
from gen.maps.squares import beside, bounds_of, middle_of

_REACH = 6.5
_RAYS = [radians(degrees) for degrees in range(-32, 33, 8)]


def add_camera(plan: Blueprint, key: str, towards: str = "") -> None:
    """In whichever corner of that place sees most. If it has a door to `towards`, it looks at that."""
    shape = plan.shapes_of(key)[0]
    floor, doors = shape.squares(), [door for door in plan.doors if key in door.between]
    watched = next((door for door in doors if towards in door.between), doors[0])
    target = middle_of(watched.into if watched.into in floor else watched.outside)
    steps = {square for door in doors if door.kind != "open" for square in (door.into, door.outside)}
    corners = [one for one in sorted(floor - steps) if sum(near in floor for near in beside(one)) < 4]
    mounts = sorted(map(middle_of, corners or floor), key=lambda at: abs(dist(at, target) - _REACH + 1.5))
    views = [Camera(link=key, at=at, view=_view(shape, at, target)) for at in mounts[:5]]
    plan.cameras.append(max(views, key=lambda one: round(sum(dist(one.at, end) for end in one.view), 1)))


def _view(shape: Shape, at: Point, target: Point) -> Line:
    sides = [side for loop in shape.loops for side in pairwise([*loop, loop[0]])]
    heading, ends = atan2(target[1] - at[1], target[0] - at[0]), []
    for turn in _RAYS:
        across, down = cos(heading + turn), sin(heading + turn)
        reach = _REACH
        for (x1, y1), (x2, y2) in sides:
            if abs(slant := across * (y2 - y1) - down * (x2 - x1)) > 1e-9:
                away = ((x1 - at[0]) * (y2 - y1) - (y1 - at[1]) * (x2 - x1)) / slant
                along = ((x1 - at[0]) * down - (y1 - at[1]) * across) / slant
                if 0 <= along <= 1 and 0 < away < reach:
                    reach = away
        ends.append((round(at[0] + across * reach, 2), round(at[1] + down * reach, 2)))
    return ends


def add_patrol(plan: Blueprint, keys: Sequence[str]) -> None:
    """Through those places in turn. If the last is the first, the line is closed."""
    doors = [_door_between(plan, one, other) for one, other in pairwise(keys)]
    closed = keys[0] == keys[-1]
    walk: list[tuple[int, Square]] = []
    for key, came, goes in zip(keys, [doors[-1] if closed else None, *doors], [*doors, None], strict=True):
        for shape in plan.shapes_of(key) if goes or not closed else ():
            floor = shape.squares()
            ends = [
                next((one for one in (d.into, d.outside) if one in floor), None) if d else None for d in (came, goes)
            ]
            if shape.what not in ("stair", "lift"):
                middle = _middle(floor)
                # Whoever leaves by the door that they came by goes in first.
                stops = [ends[0] or middle, *([middle] if came is goes else ()), ends[1] or middle]
                walk += [(shape.storey, one) for leg in pairwise(stops) for one in _across(floor, *leg)]
        if goes:
            onward = sorted((goes.into, goes.outside), key=lambda one: (one == goes.into) != (key == goes.between[1]))
            storey = next(one.storey for one in plan.shapes_of(key) if onward[0] in one.squares())
            walk += [(storey, one) for one in onward]
    for _, stretch in groupby(walk, key=lambda step: step[0]):
        squares = [square for square, _ in groupby(square for _, square in stretch)]
        plan.patrol += [_corners(run) for run in _joined_runs(squares) if run[1:]]


def patrolled_squares(plan: Blueprint) -> set[Square]:
    return {
        square
        for line in plan.patrol
        for (x, y), (u, v) in pairwise(line)
        for square in _straight((int(x), int(y)), (int(u), int(v)))
    }


def _middle(floor: Set[Square]) -> Square:
    centre = bounds_of(floor).centre
    return min(floor, key=lambda one: (dist(middle_of(one), centre), one))


def _door_between(plan: Blueprint, one: str, other: str) -> Door:
    doors = [door for door in plan.doors if {*door.between} == {one, other}]
    return doors[len(doors) // 2]


def _across(floor: Set[Square], start: Square, end: Square) -> list[Square]:
    """By as few straight lines as will do, away from the walls."""
    bounds = bounds_of(floor)
    bends = [((x, start[1]), (x, end[1])) for x in range(bounds.x, bounds.right)]
    bends += [((start[0], y), (end[0], y)) for y in range(bounds.y, bounds.bottom)]
    routes = ([one for a, b in pairwise([start, *pair, end]) for one in _straight(a, b)] for pair in bends)
    if inside := [[one for one, _ in groupby(route)] for route in routes if floor >= {*route}]:
        return min(inside, key=lambda route: (len(route), len(_corners(route))))
    links = [(square, near) for square in sorted(floor) for near in beside(square)[:2] if near in floor]
    return paths_from(start, links).get(end, [start])


def _straight(start: Square, end: Square) -> list[Square]:
    steps = abs(end[0] - start[0]) + abs(end[1] - start[1])
    across, down = sign(end[0] - start[0]), sign(end[1] - start[1])
    return [(start[0] + across * step, start[1] + down * step) for step in range(steps + 1)]


def _joined_runs(squares: list[Square]) -> Iterator[list[Square]]:
    run: list[Square] = []
    for square in squares:
        if run and square not in beside(run[-1]):
            yield run
            run = []
        run.append(square)
    yield run


def _corners(route: list[Square]) -> Line:
    turning = [
        b for a, b, c in zip(route, route[1:], route[2:], strict=False) if a == c or (a[0] != c[0] and a[1] != c[1])
    ]
    return [middle_of(square) for square in (route[0], *turning, route[-1])]
