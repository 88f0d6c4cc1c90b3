"""A building's plan as SVG."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist

from gen.maps import svg
from gen.maps.buildings.blueprint import Blueprint, Camera, Door, Label, Line, has_storeys, read_blueprint
from gen.maps.buildings.edges import edges_of
from gen.maps.buildings.packing import PAGE
from gen.maps.buildings.scenery_drawing import FINE, area, draw_ground, draw_textures
from gen.maps.buildings.views import one_storey
from gen.maps.furniture import draw_furniture
from gen.maps.lettering import width_of
from gen.maps.plan import Box, Edge, Point, SavedPlan, read_plan
from gen.maps.plan_drawing import draw_plan

SMALLEST_TEXT = 7.2  # Points.
STOREY_MARGINS = (1, 3, 1, 3)  # Squares round a storey that is drawn by itself.
_LARGEST_SQUARE = 13
_WIDTHS = {"kerb": FINE, "rail": 0.08, "rim": 0.2, "inner": 0.16, "outer": 0.3}
_METRES = 10
_FURNITURE = "#555"  # Lighter than the walls, doors and symbols that a plan is read for.


def points_per_square(box: Sequence[float], width: float, height: float) -> float:
    return min(_LARGEST_SQUARE, width / box[2], height / box[3])


def grey(low_ink: bool) -> str:
    return "#eee" if low_ink else svg.GREY


def draw_any_plan(
    plan: SavedPlan, link_prefix: str | None = None, low_ink: bool = False, points: float = 0, storey: int = 0
) -> str:
    """A building, or one `storey` of it, or a plan with no storeys."""
    if not has_storeys(plan):
        return draw_plan(read_plan(plan), link_prefix, low_ink)
    whole = read_blueprint(plan)
    return draw_building(one_storey(whole, storey, STOREY_MARGINS) if storey else whole, link_prefix, low_ink, points)


def draw_building(
    plan: Blueprint, link_prefix: str | None = None, low_ink: bool = False, points: float = 0, bare: bool = False
) -> str:
    """Lettering is sized for a square of so many `points`. A `bare` plan has no captions and no scale."""
    text = SMALLEST_TEXT / (points or points_per_square(plan.shell, *PAGE))
    shapes = [*plan.scenery, *plan.spaces]
    built = [one for one in shapes if one.is_walled or one.what in ("block", "roof", "deck", "balcony")]
    elements = [
        *draw_ground(shapes, low_ink),
        *(svg.path(map(area, (one for one in built if one.outdoor == outdoor)), "#fff") for outdoor in (True, False)),
        svg.path((area(one) for one in built if one.shade or one.what == "block"), grey(low_ink)),
        *draw_textures(shapes),
        draw_furniture(plan.furniture, 0.06, _FURNITURE),
        *draw_cameras(plan.cameras),
        *draw_edges(edges_of(plan), low_ink),
        *draw_windows([(window.edge[:2], window.edge[2:]) for window in plan.windows]),
        *draw_doors(plan.doors),
        *draw_routes(plan.patrol, plan.crawls),
        _draw_marks(plan),
        *draw_labels(plan.labels, text, low_ink),
        *(() if bare else _captions(plan, text)),
    ]
    if link_prefix is not None:
        elements += [svg.link(link_prefix + shape.link, area(shape)) for shape in plan.spaces]
    return svg.drawing(Box(*plan.shell), "Map", elements)


def draw_edges(edges: dict[str, list[Edge]], low_ink: bool) -> Iterator[str]:
    for kind, some in edges.items():
        lines = [*map(svg.line, some)]
        if kind == "fence":
            yield svg.path(lines, width=0.07)
            yield svg.path(lines, width=0.4, dashes=(0.12, 0.88))
        else:
            thinned = 0.6 if low_ink and kind == "outer" else 1
            yield svg.path(lines, width=_WIDTHS[kind] * thinned, cap="square")


def draw_windows(edges: list[Edge]) -> Iterator[str]:
    panes = (
        svg.rectangle(x - 0.15, y + 0.1, 0.3, v - y - 0.2)
        if x == u
        else svg.rectangle(x + 0.1, y - 0.15, u - x - 0.2, 0.3)
        for (x, y), (u, v) in edges
    )
    yield svg.path(panes, "#fff", FINE)


def draw_doors(doors: list[Door]) -> Iterator[str]:
    leaves: dict[str, list[str]] = {"door": [], "lock": [], "pins": []}
    keyholes = []
    for door in (door for door in doors if door.kind != "open"):
        (x, y), (u, v) = door.side
        centre = ((x + u) / 2, (y + v) / 2)
        if door.kind == "door":
            leaves["door"].append(_swing(door))
        else:
            leaves[door.kind].append(svg.rectangle(*Box.around(centre, *((0.6, 0.9) if x == u else (0.9, 0.6)))))
            keyholes += [svg.circle(*centre, 0.17)] if door.kind == "lock" else []
    yield svg.path(leaves["door"], width=0.06)
    yield svg.path(leaves["lock"], "#fff", 0.1)
    yield svg.path(leaves["pins"] + keyholes, "#000")


def _swing(door: Door) -> str:
    (x, y), (u, v) = door.side[::-1] if door.hinge else door.side
    across, down = door.into[0] - door.outside[0], door.into[1] - door.outside[1]
    curve = (u + across * 0.92 + (x - u) * 0.08, v + down * 0.92 + (y - v) * 0.08, u, v)
    return svg.line([(x, y), (x + across, y + down)]) + "Q" + " ".join(map(svg.number, curve))


def draw_cameras(cameras: list[Camera]) -> Iterator[str]:
    yield svg.path(
        (svg.line([one.at, end]) for one in cameras for end in one.view[1:-1]), width=0.06, dashes=(0.06, 0.2)
    )
    yield svg.path((svg.polygon([one.at, *one.view]) for one in cameras), width=FINE)
    yield svg.path((svg.circle(*one.at, 0.36) for one in cameras), "#000")
    yield svg.path((svg.circle(*one.at, 0.13) for one in cameras), "#fff")


def draw_routes(patrol: list[Line], crawls: list[Line]) -> Iterator[str]:
    yield svg.path(map(svg.line, patrol), width=0.12, dashes=(0.42, 0.26))
    legs = [leg for line in patrol for leg in sorted(pairwise(line), key=lambda leg: -dist(*leg))[:2] if dist(*leg) > 2]
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in legs]
    # A stretch that is walked both ways gets none.
    alone = (leg for leg, at in zip(legs, middles, strict=True) if sum(dist(at, one) < 1.5 for one in middles) == 1)
    yield svg.path((_arrowhead(*leg) for leg in alone), "#000")
    yield svg.path(map(svg.line, crawls), width=0.22, dashes=(0.01, 0.42), cap="round")


def _arrowhead(start: Point, end: Point) -> str:
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    across, down = ((end[n] - start[n]) / dist(start, end) * 0.32 for n in (0, 1))
    return svg.polygon(
        [(x + across, y + down), (x - across - down, y - down + across), (x - across + down, y - down - across)]
    )


def _draw_marks(plan: Blueprint) -> str:
    placed: dict[str, list[list[float]]] = {}
    for mark in plan.marks:
        placed.setdefault(mark.kind, []).append([*mark.at])
    return draw_furniture(placed, 0.1)


def draw_labels(labels: list[Label], text: float, low_ink: bool) -> Iterator[str]:
    """Rooms are on black discs, other places on white ones, and locks on black squares."""
    size = max(text * 1.08, 0.8)

    def paper(style: str) -> Iterator[str]:
        for label in (one for one in labels if one.style == style):
            if style == "tag":
                yield svg.rectangle(*Box.around(label.at, size * 1.05, size * 1.15))
            else:
                yield svg.circle(*label.at, size * (0.76 if label.text[1:] else 0.66))

    dark = "#fff" if low_ink else "#000"
    yield svg.path(paper("faint"), "#fff", FINE)
    yield svg.path(paper("key"), dark, 0.13 if low_ink else 0)
    yield svg.path(paper("tag"), dark, 0.08, "#000" if low_ink else "#fff")
    for label in labels:
        font, ink = "GeistMono-Bold" if label.style == "tag" else "Archivo-Bold", "#000" if low_ink else "#fff"
        lift = size * 0.06 if label.style == "tag" else 0
        yield svg.text(
            label.text, label.at[0], label.at[1] - lift, size, font, "#000" if label.style == "faint" else ink
        )


def _captions(plan: Blueprint, text: float) -> Iterator[str]:
    for storey in plan.storeys:
        yield svg.text(storey.name.upper(), storey.box[0], storey.box[1] - 0.5 - text / 2, text * 1.05, anchor="start")
    x, y = plan.shell[0] + 1, plan.shell[1] + plan.shell[3] - 1.3
    yield svg.path([svg.rectangle(x, y, _METRES, 0.3)], "#fff", FINE)
    yield svg.path((svg.rectangle(x + start, y, length, 0.3) for start, length in ((0, 1), (2, 1), (4, 1))), "#000")
    words = f"{_METRES} m"
    yield svg.text(words, x + _METRES + 0.4 + width_of(words, "Archivo-Bold") * text / 2, y + 0.15, text)
