"""A document's entities for reading: all of them, or one with everything that belongs to it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gen.data import Data
from gen.document.model import Document
from gen.document.parts import get, walk
from gen.errors import Place
from gen.publish.naming import Parts
from gen.publish.worlds import opened, with_mentions
from gen.tables.roller import Origin, within
from gen.text import plain, short
from gen.worlds.model import Entity, World

_UNSAID = ("id", "draw", "room", "carried_by", "opened_by", "map", "odds", "roll")


class Source(NamedTuple):
    """Where one roll came from, in words."""

    part: str
    how: str
    row: str
    edited_to: str


def source_of(origin: Origin, document: Document) -> Source:
    roll = f"{origin.get('dice')} = {origin['face']}" if "face" in origin else ""
    edited_to = short(document.edits.get(origin["part"], ""))
    if "row" not in origin:
        return Source(origin["part"], roll or f"chose {origin.get('chose')}", "", edited_to)
    how = f"{origin['table']}{f', {roll}' if roll else ''} ({Place(origin['file'], origin['line'])})"
    return Source(origin["part"], how, short(origin["row"]["text"]), edited_to)


def listing(document: Document, name: str | None = None) -> Data:
    found = opened(document)
    world = with_mentions(found)
    if name is None:
        return world.listing()
    path = Parts(found).existing(name)
    inside = World(entities=[one for top in _within(world, path) for one, _ in _with_contents(world, top)])
    known = inside.by_id()
    inside.ways = [way for way in world.ways if known.keys() & way.between]
    return inside.listing() | {"part": path, "data": get(document.data, path)}


def lines(document: Document, name: str | None = None) -> Iterator[str]:
    found = opened(document)
    world = with_mentions(found)
    if name is None:
        yield plain(document.title)
        for top in _within(world, ""):
            yield from ("  " * depth + _heading(one) for one, depth in _with_contents(world, top))
        yield from () if world.entities else _texts(document.data, "", set(), 0)
        return
    path = Parts(found).existing(name)
    parts = {one.part for one in world.entities}
    if path not in parts:
        yield from _texts(document.data, path, parts, 0)
    for top in _within(world, path):
        for one, depth in _with_contents(world, top):
            yield "  " * depth + _heading(one) + (_whereabouts(world, one) if not depth else "")
            yield from _texts(document.data, one.part, parts, depth + 1)
            for other in one.also:
                yield from _texts(document.data, other, parts, depth + 1, titled=True)
        if speakers := [str(one) for one in world.entities if top.id in one.mentions]:
            yield f"  Mentioned by: {', '.join(speakers)}"


def _within(world: World, path: str) -> list[Entity]:
    """The entity at that path, or else the outermost ones under it."""
    inside = {one.id: one for one in world.entities if not path or within(one.part, path)}
    exact = [one for one in inside.values() if one.part == path]
    return exact or [one for one in inside.values() if one.at not in inside]


def _with_contents(world: World, entity: Entity, depth: int = 0) -> Iterator[tuple[Entity, int]]:
    yield entity, depth
    for one in world.entities:
        if one.at == entity.id and one is not entity:
            yield from _with_contents(world, one, depth + 1)


def _heading(entity: Entity) -> str:
    facts = [entity.kind, entity.id, *(["offstage"] if entity.offstage else [])]
    return plain(f"{entity.label} {entity.known_as or entity.name} ({', '.join(facts)})").strip()


def _whereabouts(world: World, entity: Entity) -> str:
    return f", at {world.by_id().get(entity.at, entity.at)}" if entity.at else ""


def _texts(data: Data, path: str, others: set[str], depth: int, *, titled: bool = False) -> Iterator[str]:
    """Each text and number under a path, less those of the entities that are kept inside it."""
    value: Any = get(data, path)
    inner = [one for one in others if one != path and (not path or within(one, path))]
    for field, item in walk(value) if isinstance(value, dict | list) else [("", value)]:
        full = f"{path}.{field}".strip(".")
        said = type(item) in (str, int) and item not in ("", 0) and set(field.split(".")).isdisjoint(_UNSAID)
        if said and not any(within(full, one) for one in inner):
            yield "  " * depth + f"{full if titled or not field else field}: {plain(str(item))}"
