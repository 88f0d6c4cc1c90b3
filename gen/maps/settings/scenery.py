"""Outdoor things that several settings share."""

from gen.dice.address import Stream
from gen.maps.plan import Box, Point
from gen.maps.settings.sketch import WASH, Pen, Sketch

TREE = (
    "c -8 31 8 *2 16 0;c -6 42 8 *2 12 0;c 0 48 7;bp -10 27 10 27 12 42 0 52 -12 42;kp -1.5 0 1.5 0 0 44;"
    "l -7 39 0 32;l 7 35 0 26"
)
STREET_LAMP = "hl 0 0 0 44 2 48 7 49 10 47;kr -1.3 0 2.6 9;kp 6 44 14 44 10 48;e 10 44 2.5 2.5 180 360"
DUSTBIN = "gp 1 0 9 0 10 11 0 11;l 3.5 2 3.2 9;l 6.5 2 6.8 9;p -1 11 11 11 8 13 2 13;hl 4 14 6 14"
AERIAL = "l 0 0 0 22;l -7 17 7 21;l -6 14.5 -6 20 *4 4 1.1;l -4 10 4 10"
CAR = (
    "hp 0 5 2 4 72 4 74 6 73 12 55 14 46 22 26 22 17 14 10 14 0 18 2 11;gp 22 14 28 20 35 20 35 14;"
    "gp 37 14 37 20 45 20 51 14;l 36 13 36 5;hl 38 11.5 41 11.5;l 3 11 24 11 31 7 70 9;kc 16 5 5.2 *2 43 0;"
    "bc 16 5 2.4 *2 43 0;kr -2 4 5 2.4 *2 73 0"
)


def draw_skyline(sketch: Sketch, area: Box, stream: Stream) -> None:
    """Towers standing along the bottom of an area."""
    count = max(1, round(area.width / 2.6))
    width, ground = area.width / count, area.y + area.height
    roofs = [round(area.y + area.height * stream.between(0, 25) / 100, 1) for _ in range(count)]
    roofs[::2] = [round(roof + area.height * 0.3, 1) for roof in roofs[::2]]
    outline: list[Point] = [(area.x, ground)]
    for index, roof in enumerate(roofs):
        steps = ((0, 0.6), (0.25, 0.6), (0.25, 0), (0.75, 0), (0.75, 0.6), (1, 0.6))
        outline += [(round(area.x + (index + share) * width, 1), roof + drop) for share, drop in steps]
    sketch.shape([*outline, (area.x + area.width, ground)], WASH)
    windows = Pen(width=0.3, ink="#fff", dashes=(0.45, 0.45))
    for index, roof in enumerate(roofs):
        for share in (0.33, 0.67):
            x = round(area.x + (index + share) * width, 1)
            sketch.line([(x, roof + 1.2), (x, ground - 0.3)], windows)
