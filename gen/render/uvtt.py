"""Plans for a virtual tabletop. Universal VTT has no secret doors, so they are plain wall."""

import json
from base64 import b64encode
from collections.abc import Iterator
from math import pi
from typing import Any

from gen.document.parts import walk
from gen.maps.buildings.blueprint import as_plan, has_storeys, read_blueprint
from gen.maps.buildings.drawing import draw_building
from gen.maps.buildings.edges import edges_of
from gen.maps.buildings.views import one_storey, table_plan
from gen.maps.plan import Edge, Plan, Point, edge_of, walls, without_secrets
from gen.maps.plan_drawing import draw_plan
from gen.render.png import png_of_drawing


def plans_in(data: dict[str, Any]) -> list[Plan]:
    return [value for path, value in walk(data) if path.rpartition(".")[2] == "map" and "shell" in value]


def storey_pngs(plan: Plan, pixels: int) -> Iterator[tuple[int, bytes]]:
    """Each storey by its number, unlabelled, at so many pixels to a square."""
    if has_storeys(plan):
        table = table_plan(read_blueprint(plan))
        for storey in table.storeys:
            yield (
                storey.number,
                png_of_drawing(draw_building(one_storey(table, storey.number), bare=True), storey.box[2] * pixels),
            )


def _uncovered(plan: Plan) -> tuple[Plan, list[Edge], str]:
    """The table view, its walls and its picture."""
    if not has_storeys(plan):
        shown = without_secrets(plan)
        return shown, walls(shown), draw_plan(shown)
    table = table_plan(read_blueprint(plan))
    edges = edges_of(table)
    return as_plan(table), [*edges["outer"], *edges["inner"]], draw_building(table, bare=True)


def uvtt_of(plan: Plan, pixels: int) -> bytes:
    shown, solid, picture = _uncovered(plan)
    width, height = shown["size"]
    portals = [
        {
            "position": _point(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)),
            "bounds": [_point(a), _point(b)],
            "rotation": pi / 2 if a[0] == b[0] else 0,
            "closed": True,  # Foundry takes an open one for a window.
            "freestanding": False,
        }
        for a, b in (edge_of(door) for door in shown["doors"] if door["kind"] != "open")
    ]
    scene = {
        "format": 0.3,
        "resolution": {"map_origin": _point((0, 0)), "map_size": _point((width, height)), "pixels_per_grid": pixels},
        "line_of_sight": [[_point(a), _point(b)] for a, b in solid],
        "objects_line_of_sight": [],
        "portals": portals,
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "lights": [],
        "image": b64encode(png_of_drawing(picture, width * pixels)).decode(),
    }
    return json.dumps(scene).encode()


def _point(point: Point) -> dict[str, float]:
    return {"x": point[0], "y": point[1]}
