"""A twisting cube unfolded. Colours are initials, and tiles that match their centre are black."""

from gen.maps import svg
from gen.maps.plan import Box

_CORNERS = {"U": (1, 0), "L": (0, 1), "F": (1, 1), "R": (2, 1), "B": (3, 1), "D": (1, 2)}


def draw_cube(faces: dict[str, list[str]]) -> str:
    matching: list[str] = []
    others: list[str] = []
    letters, outlines = [], []
    for face, (across, down) in _CORNERS.items():
        outlines.append(svg.rectangle(3 * across, 3 * down, 3, 3))
        for index, colour in enumerate(faces[face]):
            x, y, matches = 3 * across + index % 3, 3 * down + index // 3, colour == faces[face][4]
            tiles = matching if matches else others
            tiles.append(svg.rectangle(x + 0.08, y + 0.08, 0.84, 0.84))
            letters.append(svg.text(colour[:1].upper(), x + 0.5, y + 0.5, 0.62, ink="#fff" if matches else "#000"))
    elements = [svg.path(outlines, "#fff", 0.08), svg.path(others, svg.GREY), svg.path(matching, "#000"), *letters]
    return svg.drawing(Box(-0.1, -0.1, 12.2, 9.2), "The cube, unfolded", elements)
