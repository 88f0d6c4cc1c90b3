"""An outing's world."""

from collections.abc import Iterator

from gen.games.everling.model import Outing, read
from gen.games.stored import Data
from gen.marks import finished
from gen.worlds.model import Entity, Way, World


def world(data: Data) -> World:
    outing = read(data)
    ids = {one.label: one.place.id for one in outing.stations}
    ways = [
        Way(between=(ids.get(a, a), ids.get(b, b)), kind=link.kind) for link in outing.links for a, b in [link.between]
    ]
    starts = [outing.stops[0].place.id] if ways else []
    return World(entities=[*_entities(outing), _question(outing)], ways=ways, starts=starts)


def _entities(outing: Outing) -> Iterator[Entity]:
    parts = [*(f"stops.{n}" for n in range(len(outing.stops))), *(["branch"] if outing.branch else ())]
    parts += [f"others.{n}" for n in range(len(outing.others))]
    for part, one in zip(parts, [*outing.stops, *outing.wrong_ends], strict=True):
        yield Entity(id=one.place.id, kind="place", name=finished(one.place.name), at=None, part=f"{part}.place")
    for index, stop in enumerate(outing.stops):
        name, part = finished(stop.ghost.id), f"stops.{index}.ghost"
        yield Entity(
            id=stop.ghost.entity, kind="person", name=name, at=stop.place.id, part=part, name_field="id", proper=True
        )
    for index, it in enumerate(outing.things):
        yield Entity(id=it.id, kind="thing", name=finished(it.name), at=it.at, part=f"things.{index}")
    if hunter := outing.hunter:
        yield Entity(id=hunter.id, kind="person", name=finished(hunter.name), at=None, part="hunter", offstage=True)
    crew = finished(outing.race.crew)
    yield Entity(id=outing.race.id, kind="faction", name=crew, at=None, part="race", name_field="crew", offstage=True)


def _question(outing: Outing) -> Entity:
    hook = outing.hook
    fact = Entity(
        id=hook.id, kind="fact", name=finished(hook.question or outing.title), at=None, part="hook", name_field=""
    )
    fact.clues = [stop.ghost.entity for stop in outing.stops if stop.clues]
    if hook.clues:
        fact.needed, fact.answer = True, outing.stops[-1].place.id
        fact.clues = [
            outing.numbered(clue.stop).ghost.entity for clue in hook.clues if outing.numbered(clue.stop).clues
        ]
        fact.candidates = [end.place.id for end in outing.ends]
        fact.leaves = [
            [
                end.place.id
                for end in outing.ends
                if [*map(finished, end.has[index : index + 1])] == [finished(clue.means)]
            ]
            for index, clue in enumerate(hook.clues)
        ]
    return fact
