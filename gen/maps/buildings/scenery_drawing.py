"""The ground round a building, and the textures that tell one sort of space from another."""

from collections.abc import Iterable, Iterator

from gen.maps import svg
from gen.maps.buildings.blueprint import Shape
from gen.maps.buildings.fitting_out import is_road
from gen.maps.plan import Point, Rect, Square
from gen.maps.squares import bounds_of

FINE = 0.05
_PALE = "#999"


def area(shape: Shape) -> str:
    return "".join(map(svg.polygon, shape.loops))


def draw_ground(shapes: list[Shape], low_ink: bool) -> Iterator[str]:
    def squares(what: str) -> set[Square]:
        return {square for shape in shapes if shape.what == what for square in shape.squares()}

    yield svg.path(_hatching(squares("solid"), 2 if low_ink else 1), width=0.09)
    yield svg.path(_hatching(squares("neighbour"), 2 if low_ink else 1), width=FINE, ink=_PALE)
    yield svg.path(map(area, (one for one in shapes if one.what == "neighbour")), width=0.1, ink=_PALE)
    waves = (f"{_from(x, y + 0.5)}q2.5-4 5 0t5 0 5 0" for x, y in _scattered(squares("water"), 5, 1))
    yield svg.path(waves, width=0.07)
    if any(shape.what == "solid" for shape in shapes):
        yield svg.path(map(area, (one for one in shapes if one.what == "water")), width=0.1)
    yield svg.path(map(area, (one for one in shapes if one.what == "yard")), "#fff")
    tufts = (f"{_from(x + 0.3, y + 0.3)}l1.5 3 .5-4 .5 4 1.5-3" for x, y in _scattered(squares("lawn"), 4, 2))
    yield svg.path(tufts, width=FINE, ink=_PALE)
    for shape in shapes:
        if shape.what == "track":
            yield from _track(bounds_of(shape.squares()))
        elif is_road(shape):
            yield from _road(bounds_of(shape.squares()), kerb=shape.what == "street")
        elif "paved" in shape.traits:
            yield svg.path(_courses(shape.squares(), 2, upright=False), width=FINE, ink=svg.GREY)
            yield svg.path(_courses(shape.squares(), 2, upright=True), width=FINE, ink=svg.GREY)


def draw_textures(shapes: list[Shape]) -> Iterator[str]:
    """Planks, treads, lift cars, and the cross that means open to below."""
    lines, crosses = list[str](), list[str]()
    for shape in (one for one in shapes if one.what in ("deck", "stair", "lift", "void")):
        x, y, width, height = box = bounds_of(shape.squares() or [(0, 0)])
        if shape.what == "deck":
            yield svg.path(_courses(shape.squares(), 1, upright=False), width=FINE, ink=_PALE)
        elif shape.what == "stair":
            steps = [step / 2.5 for step in range(1, int(max(width, height) * 2.5))]
            ends = [
                ((x + n, y), (x + n, y + height)) if width > height else ((x, y + n), (x + width, y + n)) for n in steps
            ]
            lines += map(svg.line, ends)
        elif shape.what == "lift":
            lines += [svg.rectangle(x + 0.3, y + 0.3, width - 0.6, height - 0.6), *_cross(box, 0.3)]
        elif len(shape.outline) == 4 and not shape.holes:
            crosses += _cross(box, 0)
        else:
            crosses += _hatching(shape.squares(), 4)
    solid = {square for shape in shapes if shape.what == "block" for square in shape.squares()}
    yield svg.path([*lines, *_hatching(solid, 1)], width=FINE)
    yield svg.path(crosses, width=FINE, ink=_PALE, dashes=(0.5, 0.3))


def _from(x: float, y: float) -> str:
    return f"M{svg.number(x)} {svg.number(y)}"


def _cross(box: Rect, inset: float) -> list[str]:
    left, right, top, bottom = box.x + inset, box.right - inset, box.y + inset, box.bottom - inset
    return [svg.line([(left, top), (right, bottom)]), svg.line([(right, top), (left, bottom)])]


def _scattered(squares: set[Square], across: int, down: int) -> Iterable[Square]:
    staggered = ((x, y) for x, y in sorted(squares) if y % down == 0 and (x + y // down * 2) % across == 0)
    return ((x, y) for x, y in staggered if (x + 1, y) in squares)


def _runs(squares: set[Square], step: Square) -> Iterator[tuple[Square, int]]:
    for x, y in sorted(squares):
        if (x - step[0], y - step[1]) not in squares:
            length = 1
            while (x + step[0] * length, y + step[1] * length) in squares:
                length += 1
            yield (x, y), length


def _hatching(squares: set[Square], every: int) -> Iterator[str]:
    for (x, y), length in _runs({(x, y) for x, y in squares if (x + y) % every == 0}, (1, -1)):
        yield svg.line([(x, y + 1), (x + length, y + 1 - length)])


def _courses(squares: set[Square], every: int, *, upright: bool) -> Iterator[str]:
    across, down = (0, 1) if upright else (1, 0)
    inner = {(x, y) for x, y in squares if (x - down, y - across) in squares and (x if upright else y) % every == 0}
    for (x, y), length in _runs(inner, (across, down)):
        yield svg.line([(x, y), (x + across * length, y + down * length)])


def _lengthwise(box: Rect, offset: float) -> list[Point]:
    if box.width >= box.height:
        return [(box.x, box.y + offset), (box.right, box.y + offset)]
    return [(box.x + offset, box.y), (box.x + offset, box.bottom)]


def _road(box: Rect, *, kerb: bool) -> Iterator[str]:
    breadth = min(box.width, box.height)
    pavement = 1 if kerb and breadth > 2 and box.width > box.height else 0
    if pavement:
        yield svg.path([svg.line(_lengthwise(box, pavement))], width=0.08)
    middle = breadth - 0.65 if pavement else breadth / 2
    yield svg.path([svg.line(_lengthwise(box, middle))], width=0.14, ink=_PALE, dashes=(1.4, 1.2))


def _track(box: Rect) -> Iterator[str]:
    middle = (box.height if box.width > 1 and box.height <= 7 else box.width) / 2
    along = box._replace(width=max(box.width, box.height)) if box.height <= 7 else box

    def line(offset: float) -> str:
        return svg.line([(min(x, box.right), y) for x, y in _lengthwise(along, middle + offset)])

    yield svg.path([line(0)], width=1.9, ink=_PALE, dashes=(0.16, 0.5))
    yield svg.path([line(-0.6), line(0.6)], width=0.11)
