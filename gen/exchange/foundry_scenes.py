"""A map as a Foundry scene. It has no padding, so positions are the picture's own pixels."""

from collections.abc import Iterator, Mapping, Sequence

from gen.exchange.foundry_tables import Json, identifier
from gen.exchange.outline import Scene
from gen.maps.battlemaps import Battlemap
from gen.maps.plan import Edge, Point

_FREE, _BLOCKED = 0, 20
_DOOR, _SECRET_DOOR, _LOCKED = 1, 2, 2
_SOLID = {"move": _BLOCKED, "sight": _BLOCKED, "light": _BLOCKED, "sound": _BLOCKED, "door": 0, "ds": 0, "dir": 0}
_KINDS = {
    "wall": {},
    "window": {"sight": _FREE, "light": _FREE},
    "door": {"door": _DOOR},
    "lock": {"door": _DOOR, "ds": _LOCKED},
    "pins": {"door": _DOOR, "ds": _LOCKED},
    "secret": {"door": _SECRET_DOOR},
}


def scene_of(scene: Scene, scene_id: str, sources: Sequence[str], pages: Mapping[str, tuple[str, str, str]]) -> Json:
    """`sources` are its picture and its overlays. `pages` has the entry, page and title for each room's link."""
    (width, height), plan = scene.picture.size, scene.plan
    pixels = width // plan.size[0] if plan else 100
    document = {
        "_id": scene_id,
        "name": scene.picture.name,
        "background": {"src": sources[0]},
        "width": width,
        "height": height,
        "padding": 0,
        "navigation": False,
        "grid": {"type": 1 if plan else 0, "size": pixels, "distance": 1, "units": "m"},
        "tokenVision": bool(plan),
        "fog": {"exploration": bool(plan)},
        "environment": {"darknessLevel": 0.3 if plan else 0, "globalLight": {"enabled": True}},
    }
    placed = _Placing(plan, pixels).everything(sources[1:], pages) if plan else {}
    for kind in ("walls", "lights", "notes", "tiles"):
        document[kind] = [{"_id": identifier(scene_id, kind, n)} | one for n, one in enumerate(placed.get(kind, ()))]
    return document


class _Placing:
    def __init__(self, plan: Battlemap, pixels: int) -> None:
        self.plan, self.pixels = plan, pixels

    def everything(self, overlays: Sequence[str], pages: Mapping[str, tuple[str, str, str]]) -> dict[str, list[Json]]:
        plan = self.plan
        edges = [*((one, "wall") for one in plan.walls), *((one, "window") for one in plan.windows), *plan.doors]
        return {
            "walls": [self._wall(edge, kind) for edge, kind in edges],
            "lights": [*self._lights()],
            "notes": [*self._notes(pages)],
            "tiles": [*self._tiles(overlays)],
        }

    def _at(self, point: Point) -> Json:
        return {"x": round(point[0] * self.pixels), "y": round(point[1] * self.pixels)}

    def _wall(self, edge: Edge, kind: str) -> Json:
        return {"c": [round(along * self.pixels) for end in edge for along in end], **_SOLID, **_KINDS[kind]}

    def _lights(self) -> Iterator[Json]:
        for room in (room for room in self.plan.rooms if room.is_indoors):
            glow = {"dim": round(room.reach, 1), "bright": round(room.reach / 2, 1), "angle": 360}
            yield self._at(room.centre) | {"walls": True, "config": glow | {"color": "#fff4dc", "alpha": 0.1}}

    def _notes(self, pages: Mapping[str, tuple[str, str, str]]) -> Iterator[Json]:
        for link, room in {room.link: room for room in self.plan.rooms if room.link in pages}.items():
            entry, page, title = pages[link]
            look = {"text": title, "iconSize": max(32, self.pixels // 2), "fontSize": 24}
            yield self._at(room.centre) | {"entryId": entry, "pageId": page} | look

    def _tiles(self, overlays: Sequence[str]) -> Iterator[Json]:
        """A secret room is not in the picture, and is laid over it for the game master to unhide."""
        for (box, _), source in zip(self.plan.hidden, overlays, strict=True):
            size = {"width": box.width * self.pixels, "height": box.height * self.pixels}
            yield self._at((box.x, box.y)) | size | {"texture": {"src": source}, "hidden": True}
