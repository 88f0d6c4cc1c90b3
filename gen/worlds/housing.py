"""The world of a sheet that has no map: whatever is kept at its homes."""

from collections.abc import Iterable
from typing import Any, cast

from gen import marks
from gen.document.identities import Home
from gen.document.parts import get, id_of
from gen.tables.model import name_key
from gen.tables.roller import within
from gen.worlds.model import Entity, Kind, World


def world_at(homes: Iterable[Home], data: Any) -> World:
    found = [(home, path, value) for home in homes for path, value in home.found_in(data)]
    world = World(entities=[_entity(*one) for one in found])
    for entity, (home, _, value) in zip(world.entities, found, strict=True):
        if entity.kind != "place":
            entity.at = _holder(entity, value.get(home.at), world, data)
            entity.offstage = entity.at is None
    known = world.by_id()
    for entity in world.entities:
        entity.offstage |= entity.at in known and known[entity.at or ""].offstage
    return world


def _entity(home: Home, path: str, value: dict[str, Any]) -> Entity:
    name = marks.finished(str(value.get(home.name, "")))
    kind = cast(Kind, home.kind)
    return Entity(
        id=id_of(value), kind=kind, name=name, at=None, part=path, name_field=home.name, proper=kind == "person"
    )


def _holder(entity: Entity, said: object, world: World, data: Any) -> str | None:
    """What it is `said` to be at, by mention, key, letter or name; or else the place that it is kept within."""
    if not said:
        places = (one for one in world.entities if one.kind == "place")
        return next((one.id for one in places if within(entity.part, one.part.removesuffix(".place"))), None)
    for mentioned, _ in marks.mentions_in(str(said)):
        return mentioned
    for one in world.entities:
        names = (one.part.rpartition(".")[2], get(data, f"{one.part}.letter"), one.name)
        if one is not entity and name_key(str(said)) in (name_key(name) for name in names if isinstance(name, str)):
            return one.id
    return str(said)
