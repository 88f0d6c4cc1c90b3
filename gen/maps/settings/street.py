"""A street of unlike buildings, with their ground floors broken open."""

from itertools import cycle

from gen.dice.address import Stream
from gen.maps.plan import Box, Point
from gen.maps.settings.facades import FACADE_WIDTH, FACADES, STOREY_HEIGHT
from gen.maps.settings.figures import size_of, stamp
from gen.maps.settings.oddities import CLEAR_WIDTH
from gen.maps.settings.props import props_of, sort_of
from gen.maps.settings.room import Place, Places, furnish, paper_wall
from gen.maps.settings.scenery import STREET_LAMP, TREE
from gen.maps.settings.signs import BADGE, board_size, draw_badge, draw_name_plate, fitted, write_lines
from gen.maps.settings.sketch import (
    BOTTOM,
    FRAME,
    HEAVY,
    LEFT,
    RIGHT,
    WALL,
    WASH,
    WHITE,
    WIDTH,
    Pen,
    Sketch,
    rounded,
)

_GROUND, _CEILING, _EAVES = 16.4, 11.7, 8.3
_WIDEST_PLOT, _NARROW, _ALLEY = 11.5, 6, 0.5
_UNCROWDED = 6
_AWNING = (
    "hp 2 7 78 7 83 0 -3 0;gp 2 7 10.5 7 6.5 0 -3 0;gp 19 7 27.3 7 25.7 0 16 0;gp 52.7 7 61 7 64 0 54.3 0;"
    "gp 69.5 7 78 7 83 0 73.5 0;gr 36 0 8 7;kp -3 0 83 0 83 -1.5 -3 -1.5"
)
_CLOUD = "bo -40 0 80 5 2.5;be -8 4 16 10 0 180;be 14 4 11 6 0 180;bo 10 -5 38 3 1.5"
_DRAIN = "gr 0 0 16 4;l 4 0 4 4 *3 4 0"


def draw(sketch: Sketch, name: str, places: Places, stream: Stream) -> list[Box]:
    sketch.box(*FRAME._replace(height=_GROUND - FRAME.y), WASH)
    plots = _plots(places)
    if len(places) <= _UNCROWDED:
        for x in (stream.between(6, 12), stream.between(23, 37)):
            stamp(sketch, _CLOUD, x, stream.between(20, 27) / 10, stretch=stream.choice((-1, 1)))
    _draw_verges(sketch, plots[0].x)
    roofs = {sort: cycle(stream.shuffled(facade.roofs)) for sort, facade in FACADES.items()}
    is_tall = stream.chance(1, 2)
    for place, plot in zip(places, plots, strict=True):
        under_oddity = plot.x + plot.width > RIGHT - CLEAR_WIDTH
        _draw_building(sketch, place, plot, next(roofs[sort_of(place)]), is_tall and not under_oddity)
        is_tall = not is_tall or stream.chance(1, 4)
    _draw_road(sketch, name)
    return plots


def _plots(places: Places) -> list[Box]:
    """Bulky props get a wider building, unless that would squeeze a neighbour's sign."""
    needs = [12 + sum(size_of(figure)[0] for figure in props_of(place)) for place in places]
    if len(places) > _UNCROWDED:
        needs = [1.0] * len(places)
    length = min(WIDTH - 0.8, _WIDEST_PLOT * len(places))
    x, plots = (WIDTH - length) / 2, []
    for need in needs:
        width = length * need / sum(needs)
        plots.append(Box(round(x + _ALLEY / 2, 1), _EAVES, round(width - _ALLEY, 1), _GROUND - _EAVES))
        x += width
    return plots


def _draw_verges(sketch: Sketch, width: float) -> None:
    if width < 3:
        return
    for edge, inwards in ((LEFT, 1), (RIGHT, -1)):
        for step in range(int(width // 5)):
            stamp(sketch, TREE, edge + inwards * (2.4 + 4.4 * step), _GROUND, 1.1 if step % 2 else 1.35)
        sketch.line([(edge, _GROUND - 1), (edge + inwards * width, _GROUND - 1)])
        sketch.bars(Box(min(edge, edge + inwards * width), _GROUND - 1.3, width, 1.3), 0.1, 0.35)
        stamp(sketch, STREET_LAMP, edge + inwards * (width - 0.8), _GROUND, 1.2, -inwards)


def _draw_building(sketch: Sketch, place: Place, plot: Box, roof: str, is_tall: bool) -> None:
    sort, stretch = sort_of(place), plot.width / FACADE_WIDTH
    facade = FACADES[sort]
    top = _EAVES - STOREY_HEIGHT if is_tall else _EAVES
    sketch.box(plot.x, top, plot.width, _GROUND - top, WALL)
    if is_tall:
        stamp(sketch, facade.storey, plot.x, _EAVES, stretch=stretch)
    stamp(sketch, roof, plot.x, top, stretch=stretch)
    room = Box(plot.x + 0.25, _CEILING, plot.width - 0.5, _GROUND - _CEILING)
    if room.width > _NARROW:
        paper_wall(sketch, place, room)
    sketch.shape(_broken_front(plot), facade.wall._replace(width=0.12))
    furnish(sketch, place, room._replace(y=_CEILING + 1.2, height=room.height - 1.2))
    if sort == "shop":
        stamp(sketch, _AWNING, plot.x + 0.15, _CEILING + 0.3, stretch=(plot.width - 0.3) / FACADE_WIDTH)
    _draw_sign(sketch, str(place["name"]), room, facade.sign_corner)
    draw_badge(sketch, str(place["letter"]), Box(plot.x + (plot.width - BADGE) / 2, _CEILING - 0.3, BADGE, BADGE))


def _draw_sign(sketch: Sketch, name: str, room: Box, corner: float) -> None:
    lines, size = fitted(name, room.width - 0.1, 3, 0.74)
    if len(lines) < 3:
        lines, size = fitted(name, room.width - 0.1, 2, 0.86)
    width, height = board_size(lines, size)
    board = Box.around((room.x + room.width / 2, _EAVES + 1.6), round(min(room.width, width + 1), 1), max(1.6, height))
    if corner and room.width > max(_NARROW, width + 0.5):
        sketch.shape(rounded(board, corner, step=22.5), WHITE)
    else:
        sketch.box(*board, WHITE)
    write_lines(sketch, lines, size, board)


def _broken_front(plot: Box) -> list[Point]:
    """What is left of the front wall, stepping down brick by brick on each side."""
    steps = ((1.7, 0), (1.7, 0.4), (0.9, 0.4), (0.9, 0.8), (0.5, 0.8), (0.5, 1.2), (0.25, 1.2))
    edge = [*((x, _CEILING + drop) for x, drop in steps), (0.25, _GROUND), (0, _GROUND), (0, _EAVES)]
    return [*((plot.x + x, y) for x, y in edge), *((plot.x + plot.width - x, y) for x, y in reversed(edge))]


def _draw_road(sketch: Sketch, name: str) -> None:
    sketch.box(LEFT, _GROUND, FRAME.width, 0.5, WHITE)
    sketch.bars(Box(LEFT + 1, _GROUND, FRAME.width - 1, 0.5), 0.07, 2.4)
    sketch.line([(LEFT, _GROUND), (RIGHT, _GROUND)], HEAVY)
    sketch.line([(LEFT + 0.9, BOTTOM - 0.7), (RIGHT, BOTTOM - 0.7)], Pen(width=0.16, dashes=(2, 1.57)))
    for x in (6, 45):
        stamp(sketch, _DRAIN, x, _GROUND + 0.9)
    draw_name_plate(sketch, name, WIDTH / 2, _GROUND + 0.75, 24)
