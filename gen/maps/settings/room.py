"""One place: its wall, its props and its sign."""

from collections.abc import Mapping, Sequence
from typing import Any

from gen.dice.address import Stream, key_of
from gen.maps import svg
from gen.maps.plan import Box
from gen.maps.settings.figures import size_of, stamp
from gen.maps.settings.props import props_of, sort_of
from gen.maps.settings.signs import RoomSign
from gen.maps.settings.sketch import WASH, Sketch

Place = Mapping[str, Any]
Places = Sequence[Place]

_NARROW = 10.5  # A narrower room is busy enough with bare walls.
_LARGEST_SCALE, _LEAST_GAP, _USUAL_HEIGHT = 1.2, 0.2, 2.5


def draw_room(sketch: Sketch, place: Place, room: Box, fixture: str = "") -> None:
    """`fixture` is a window or picture, drawn among the props if they leave room for it."""
    sign = RoomSign.under_ceiling(str(place["name"]), room)
    if room.width > _NARROW:
        paper_wall(sketch, place, room)
    else:
        fixture = ""
    furnish(sketch, place, room._replace(y=room.y + sign.area.height, height=room.height - sign.area.height), fixture)
    sign.draw(sketch, str(place["letter"]))


def paper_wall(sketch: Sketch, place: Place, room: Box) -> None:
    x, y, width, height = room.x + 0.08, room.y + 0.08, room.width - 0.16, room.height - 0.16
    floor = y + height
    match sort_of(place):
        case "home":
            sketch.bars(Box(x + 0.3, y, width - 0.3, height), 0.14, 0.56, svg.GREY)
        case "shop":
            sketch.bars(Box(x, floor - 1.9, width, 0.3), 0.3, 0.3, svg.GREY)
            sketch.bars(Box(x + 0.3, floor - 1.6, width - 0.3, 0.3), 0.3, 0.3, svg.GREY)
        case "office":
            sketch.box(x, floor - 1.7, width, 0.25, WASH)
        case "works":
            for course in range(3):
                inset = 0.5 if course % 2 else 0
                sketch.bars(Box(x + inset, floor - 0.4 - course * 0.5, width - inset, 0.4), 0.9, 0.1, svg.GREY)
        case "hall":
            sketch.bars(Box(x + 0.2, y, width - 0.2, height), 0.5, 2.2, svg.GREY)
        case "clinic":
            for course in range(3):
                sketch.bars(Box(x, floor - 0.4 - course * 0.5, width, 0.4), 0.4, 0.1, svg.GREY)
        case "bar":
            sketch.bars(Box(x, floor - 1.5, width, 1.5), 0.3, 0.12, svg.GREY)


def furnish(sketch: Sketch, place: Place, space: Box, fixture: str = "") -> None:
    if place.get("unseen"):
        return
    figures = props_of(place)
    headroom = space.height - 0.25
    scale = min(
        _LARGEST_SCALE,
        (space.width - _LEAST_GAP * (len(figures) + 1)) / sum(size_of(figure)[0] for figure in figures),
    )
    scales = [min(scale, headroom / _USUAL_HEIGHT, headroom / size_of(figure)[1]) for figure in figures]
    spare = space.width - sum(size_of(figure)[0] * scale for figure, scale in zip(figures, scales, strict=True))
    if fixture:
        fixture_scale = min(1, headroom / size_of(fixture)[1])
        if (left_over := spare - size_of(fixture)[0] * fixture_scale) > 0.35 * (len(figures) + 2):
            at = Stream(key_of(place["name"])).below(len(figures) + 1)
            figures.insert(at, fixture)
            scales.insert(at, fixture_scale)
            spare = left_over
    gap = spare / (len(figures) + 1)
    x = space.x + gap
    for figure, scale in zip(figures, scales, strict=True):
        stamp(sketch, figure, x, space.y + space.height - 0.05, scale)
        x += size_of(figure)[0] * scale + gap
