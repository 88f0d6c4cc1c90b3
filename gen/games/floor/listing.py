"""A floor or a dungeon as entities and ways."""

from collections.abc import Iterator

from gen.document.parts import joined
from gen.games.floor.key import known_as
from gen.games.floor.layout import HIDDEN, WALKABLE
from gen.games.floor.model import Cell, Dungeon, Floor, Item, Note, Person
from gen.marks import finished, mentions_in
from gen.text import BOLD
from gen.worlds.model import Entity, Way, World


def floor_world(floor: Floor, scope: str = "") -> World:
    listing = _Listing(floor, scope)
    goal = floor.premise.thing.id if floor.declared and floor.premise.thing.text else None
    entities = [*listing.places(), *listing.story(), *listing.contents()]
    for entity in entities:
        entity.name, entity.scope, entity.part = finished(entity.name), scope, joined(scope, entity.part)
        entity.also = [joined(scope, path) for path in entity.also]
    return World(entities=entities, ways=[*listing.ways()], starts=[listing.place(floor.entrance)], goal=goal)


def dungeon_world(dungeon: Dungeon) -> World:
    thread, archive = dungeon.thread, dungeon.archive.id
    floors = [floor_world(floor, f"floors.{index}") for index, floor in enumerate(dungeon.floors)]
    world = World(starts=floors[0].starts)
    below = [*(one.starts[0] for one in floors[1:]), archive]
    for floor, one, next_place in zip(dungeon.floors, floors, below, strict=True):
        world.entities += one.entities
        world.ways += [*one.ways, Way(between=(floor.id, next_place), kind="stair", one_way=True)]
        world.side_goals += [(one.starts[0], one.goal)] if one.goal else []
    world.entities += [
        Entity(id=archive, kind="place", name="The Files", at=None, part="archive", name_field=""),
        Entity(id=thread.id, kind="fact", name=finished(dungeon.title), at=None, part="thread", name_field=""),
    ]
    for index, who in enumerate(thread.people):
        world.entities.append(_named(who, archive, f"thread.people.{index}"))
    for index, it in enumerate(thread.things):
        world.entities.append(Entity(id=it.id, kind="thing", name=it.name, at=archive, part=f"thread.things.{index}"))
    for index, file in enumerate(dungeon.files):
        part = f"files.{index}"
        world.entities.append(
            Entity(id=file.id, kind="thing", name=file.title, at=archive, part=part, name_field="title")
        )
    return world


def _named(who: Person, at: str, part: str) -> Entity:
    return Entity(id=who.id, kind="person", name=who.name, at=at, part=part, proper=True)


def _bold_in(text: str, otherwise: str) -> str:
    return next(iter(BOLD.findall(text)), otherwise)


class _Listing:
    def __init__(self, floor: Floor, scope: str) -> None:
        self.floor, self.scope = floor, scope
        self.cells = {label: cell for label, cell in floor.cells.items() if cell.kind in (*WALKABLE, *HIDDEN)}

    def place(self, label: str) -> str:
        """A label that is no room's is left as it is, for the check to name."""
        return self.cells[label].id if label in self.cells else label

    def places(self) -> Iterator[Entity]:
        floor, storey = self.floor, self.floor.number or 1
        lines = [("clues", floor.premise.clues), ("steps", floor.premise.steps)]
        for label, cell in self.cells.items():
            also = [f"premise.{name}.{n}" for name, some in lines for n, one in enumerate(some) if one.room == label]
            also += ["detour"] if label == floor.entrance else []
            part = f"cells.{label}"
            yield Entity(
                id=cell.id,
                kind="place",
                name=cell.name,
                at=None,
                part=part,
                label=label,
                known_as=known_as(cell, cell.name) if cell.used_as or cell.epithet else "",
                storey=storey,
                also=also,
            )
        yield Entity(
            id=floor.id, kind="place", name=floor.way_out, at=None, part="way_out", storey=storey, name_field=""
        )

    def story(self) -> Iterator[Entity]:
        premise = self.floor.premise
        yield Entity(
            id=premise.id,
            kind="fact",
            name=self.floor.title,
            at=None,
            part="premise",
            name_field="",
            needed=premise.needed,
            clues=[self.place(clue.room) for clue in premise.clues],
            mentions=[
                *(self.place(step.room) for step in premise.steps),
                *(
                    entity
                    for text in (premise.outcome, *(s.text for s in premise.steps))
                    for entity, _ in mentions_in(text)
                ),
            ],
        )
        for index, who in enumerate(premise.people):
            yield _named(who, self.place(who.room), f"premise.people.{index}")
        parts = {f"premise.other_things.{index}": thing for index, thing in enumerate(premise.other_things)}
        for part, thing in (parts | ({"premise.thing": premise.thing} if premise.thing.text else {})).items():
            carried = any(who.id == thing.carried_by and who.room == thing.room for who in premise.people)
            yield Entity(
                id=thing.id,
                kind="thing",
                name=thing.name or _bold_in(thing.text, "the goal"),
                at=thing.carried_by if carried else self.place(thing.room),
                part=part,
                key=part in parts,
                opened_by=thing.opened_by or None,
            )
        for index, met in enumerate(self.floor.encounters):
            yield Entity(id=met.id, kind="person", name=met.name, at=None, part=f"encounters.{index}", offstage=True)

    def contents(self) -> Iterator[Entity]:
        for label, cell in self.floor.cells.items():
            at, part = self.place(label), f"cells.{label}"
            if cell.denizen:
                yield Entity(id=cell.denizen.id, kind="person", name=cell.denizen.name, at=at, part=f"{part}.denizen")
            if file := cell.file:
                yield Entity(id=file.id, kind="thing", name=file.title, at=at, part=f"{part}.file", name_field="title")
            for name, item in (("item", cell.item), ("second_item", cell.second_item)):
                if item:
                    yield Entity(id=item.id, kind="thing", name=_item_name(item), at=at, part=f"{part}.{name}")
            for index, note in enumerate(cell.notes):
                if note.kind in ("card", "exit_key"):
                    name, key = note.name or _bold_in(note.text, "key"), self.floor.declared
                    yield Entity(id=note.id, kind="thing", name=name, at=at, part=f"{part}.notes.{index}", key=key)

    def ways(self) -> Iterator[Way]:
        floor = self.floor
        cards = [note.id for note in self._notes("card")]
        cards += [cell.denizen.id for cell in floor.cells.values() if cell.denizen and cell.denizen.has_card]
        cards += [who.id for who in floor.premise.people if who.has_card]
        for door in floor.doors:
            locked = any(self._is_locked(label) for label in door.between)
            one, other = map(self.place, door.between)
            kind = "secret door" if door.hidden else "door"
            yield Way(between=(one, other), kind=kind, locked=locked, opened_by=cards if locked else [])
        if floor.detour and floor.detour_to:
            yield Way(between=(self.place(floor.entrance), self.place(floor.detour_to)), kind="bribe", one_way=True)
        barred, keys = bool(self._notes("exit_lock")), [note.id for note in self._notes("exit_key")]
        between = (self.place(floor.exit), floor.id)
        yield Way(between=between, kind="exit", locked=barred, opened_by=keys if barred else [], one_way=True)

    def _is_locked(self, label: str) -> bool:
        """Format 1 left the card beyond a check at the entrance, which only a way past could answer."""
        cell: Cell | None = self.cells.get(label)
        return bool(cell and cell.check and (self.floor.declared or label != self.floor.entrance))

    def _notes(self, kind: str) -> list[Note]:
        return [note for cell in self.floor.cells.values() for note in cell.notes if note.kind == kind]


def _item_name(item: Item) -> str:
    return item.name or _bold_in(item.use, item.use)
