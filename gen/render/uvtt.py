"""Universal VTT. It has no secret doors, so they are plain wall."""

import json
from base64 import b64encode
from math import pi

from gen.maps.battlemaps import Battlemap, polylines
from gen.maps.plan import Edge, Point
from gen.render.png import png_of_drawing


def png_of(plan: Battlemap, pixels: int) -> bytes:
    return png_of_drawing(plan.svg, plan.size[0] * pixels)


def uvtt_of(plan: Battlemap, pixels: int) -> bytes:
    """A portal that is not closed is a window."""
    lights = [
        {"position": _point(room.centre), "range": round(2 * room.reach, 1)}
        | {"intensity": 1, "color": "fffff4dc", "shadows": True}
        for room in plan.rooms
        if room.is_indoors
    ]
    scene = {
        "format": 0.3,
        "resolution": {"map_origin": _point((0, 0)), "map_size": _point(plan.size), "pixels_per_grid": pixels},
        "line_of_sight": [[*map(_point, line)] for line in polylines(plan.walls)],
        "objects_line_of_sight": [],
        "portals": [
            *(_portal(door.edge, closed=True) for door in plan.doors),
            *(_portal(window, closed=False) for window in plan.windows),
        ],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "lights": lights,
        "image": b64encode(png_of(plan, pixels)).decode(),
    }
    return json.dumps(scene).encode()


def _portal(edge: Edge, *, closed: bool) -> dict[str, object]:
    (x, y), (u, v) = edge
    return {
        "position": _point(((x + u) / 2, (y + v) / 2)),
        "bounds": [*map(_point, edge)],
        "rotation": pi / 2 if x == u else 0,
        "closed": closed,
        "freestanding": False,
    }


def _point(point: Point) -> dict[str, float]:
    return {"x": point[0], "y": point[1]}
