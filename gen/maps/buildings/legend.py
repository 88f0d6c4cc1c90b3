"""The symbols that a building's plan uses, with their meanings."""

from collections.abc import Iterator

from gen.maps import svg
from gen.maps.buildings import drawing
from gen.maps.buildings.blueprint import Camera, Door, Label, has_storeys, read_blueprint
from gen.maps.furniture import draw_furniture
from gen.maps.lettering import width_of
from gen.maps.plan import Box, SavedPlan
from gen.maps.plan_drawing import draw_legend

_SQUARE, _ROW = 8, 1.7  # Points, and squares.
_MARKS = {
    "way-in": "Front, back",
    "way-hatch": "Hidden way",
    "way-through": "Break in",
    "way-climb": "Climb",
    "way-skylight": "Skylight",
    "way-drain": "Drain",
    "way-duct": "Crawl",
}
_OLD = [["door", "Door"], ["lock", "Electronic lock"], ["pins", "Mechanical lock"], ["passage", "Secure zone"]]


def draw_symbols(plan: SavedPlan, width: float, low_ink: bool = False) -> str:
    """`width` is in points."""
    if not has_storeys(plan):
        return draw_legend([*_OLD, *(["hatch", "Third way in"] for _ in plan["marks"])], int(width // 90), 10.2)
    elements, x, y = [], 0.0, 0.0
    for symbol, meaning in _entries(plan):
        length = 3.2 + width_of(meaning, "Charter-Regular")
        if x + length > width / _SQUARE + 0.8:
            x, y = 0, y + _ROW
        elements += [f'<g transform="translate({svg.number(x)} {svg.number(y)})">', *_symbol(symbol, low_ink), "</g>"]
        elements.append(svg.text(meaning, x + 2.2, y + 1, 1, "Charter-Regular", anchor="start"))
        x += length
    return svg.drawing(Box(0, 0.15, width / _SQUARE, y + _ROW), "Legend", elements)


def _entries(plan: SavedPlan) -> Iterator[tuple[str, str]]:
    read = read_blueprint(plan)
    marks = {mark.kind for mark in read.marks}
    shown = {
        ("tag", "Electronic lock"): any(label.style == "tag" for label in read.labels),
        ("lock", "Electronic lock"): all(label.style != "tag" for label in read.labels),
        ("pins", "Pinned lock"): True,
        ("window", "Window"): read.windows,
        ("shade", "Secure zone"): any(shape.shade for shape in read.spaces),
        ("shade", "No plans on file"): any(shape.what == "blank" for shape in read.scenery),
        ("camera", "Camera"): read.cameras,
        ("patrol", "Patrol"): read.patrol,
        ("fence", "Fence"): any("fenced" in shape.traits for shape in read.spaces),
        ("void", "Open to below"): any(shape.what == "void" for shape in read.scenery),
    }
    yield from (entry for entry, used in shown.items() if used)
    yield from ((kind, meaning) for kind, meaning in _MARKS.items() if kind in marks)


def _symbol(symbol: str, low_ink: bool) -> Iterator[str]:
    """Within two squares across, and centred one down."""
    match symbol:
        case "tag":
            yield from drawing.draw_labels([Label(text="a", at=(1.2, 1), style="tag")], 0.9, low_ink)
        case "lock" | "pins":
            yield from drawing.draw_doors([Door(edge=(1, 1, 2, 1), kind=symbol, between=("", ""), into=(1, 1))])
        case "window":
            yield from drawing.draw_edges({"outer": [((0.3, 1), (1.8, 1))]}, low_ink)
            yield from drawing.draw_windows([((0.4, 1), (1.7, 1))])
        case "fence":
            yield from drawing.draw_edges({"fence": [((0.3, 1), (1.9, 1))]}, low_ink)
        case "shade":
            yield svg.path([svg.rectangle(0.5, 0.5, 1.4, 1)], drawing.grey(low_ink), 0.05)
        case "void":
            yield svg.path([svg.rectangle(0.5, 0.5, 1.4, 1)], width=0.05)
            yield svg.path([svg.line([(0.5, 1.5), (1.9, 0.5)])], width=0.06, ink="#999", dashes=(0.4, 0.2))
        case "camera":
            yield from drawing.draw_cameras([Camera(link="", at=(0.5, 1), view=[(1.9, 0.4), (2, 1), (1.9, 1.6)])])
        case "patrol":
            yield from drawing.draw_routes([[(0, 1), (2.02, 1)]], [])
        case _:
            yield draw_furniture({symbol: [[0.8, 0.5, 0]]}, 0.1)
