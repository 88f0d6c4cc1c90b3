"""Cutaway drawings of where an evening of Empire is set."""

from collections.abc import Mapping, Sequence
from typing import Any

from gen.dice.address import Stream, key_of
from gen.maps import svg
from gen.maps.plan import Box
from gen.maps.settings import flats, hovel, motel, office, street
from gen.maps.settings.oddities import draw_oddity
from gen.maps.settings.sketch import FRAME, HEAVY, HEIGHT, WIDTH, Sketch

__all__ = ["HEIGHT", "WIDTH", "draw_setting"]

# Each paints its setting and returns the places' rooms, in order.
_PAINTERS = {
    "street": street.draw,
    "flats": flats.draw,
    "office": office.draw,
    "hovel": hovel.draw,
    "motel": motel.draw,
}


def draw_setting(
    setting: Mapping[str, Any], places: Sequence[dict[str, Any]], link_prefix: str | None = None, steady: bool = False
) -> str:
    """A `steady` picture stays the same as places that were `unseen` are shown."""
    name = str(setting.get("name") or "")
    stream, sketch = Stream(key_of(name, *(place["name"] for place in places if not steady))), Sketch()
    rooms = _PAINTERS.get(str(setting.get("drawn_as")), street.draw)(sketch, name, places, stream)
    sketch.box(*FRAME, HEAVY)
    draw_oddity(sketch, stream)
    elements = sketch.elements()
    if link_prefix is not None:
        for place, room in zip(places, rooms, strict=True):
            elements.append(svg.link(f"{link_prefix}{place['letter']}", svg.rectangle(*room)))
    return svg.drawing(Box(0, 0, WIDTH, HEIGHT), name or "The setting", elements)
