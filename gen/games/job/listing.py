"""A site or a job as entities and ways."""

from collections.abc import Iterator

from gen.document.parts import joined
from gen.games.job.model import Door, Job, Person, Site, Thing
from gen.marks import finished
from gen.worlds.model import Entity, Way, World


def site_world(site: Site, scope: str = "") -> World:
    listing = _Listing(site)
    entities = [*listing.places(), *listing.people(), *listing.things(), *listing.devices()]
    for entity in entities:
        entity.name, entity.part = finished(entity.name), joined(scope, entity.part)
        entity.also = [joined(scope, path) for path in entity.also]
    starts = [listing.place(key) for key in ("street", "yard")]
    return World(entities=entities, ways=[*listing.ways()], starts=starts, goal=site.goal.person or site.goal.id)


def job_world(job: Job) -> World:
    if job.marked:
        named = {"marked.hunter": job.marked.hunter, "marked.informer": job.marked.informer}
        return World(entities=[_person(who, None, part) for part, who in named.items()])
    world = site_world(job.site, "site") if job.site else World()
    patron, twist = job.patron, job.twist
    world.entities += [
        Entity(id=patron.id, kind="person", name=patron.name, at=None, part="patron", offstage=True, proper=True),
        Entity(id=job.mission.id, kind="fact", name=finished(job.title), at=None, part="mission", name_field=""),
        Entity(id=twist.id, kind="fact", name="The twist", at=None, part="twist", name_field=""),
    ]
    if job.site and job.site.clues:
        places, premise = job.site.everywhere, world.entities[-2]
        premise.needed = True
        premise.clues = [places[clue.room].id if clue.room in places else clue.room for clue in job.site.clues]
    return world


def opens(key: Thing, door: Door, site: Site) -> bool:
    to_vault = site.goal.room in door.between
    return door.lock != "none" and key.opens == ("vault" if to_vault else door.lock)


def _person(who: Person, at: str | None, part: str) -> Entity:
    return Entity(id=who.id, kind="person", name=finished(who.name), at=at, part=part, proper=True, offstage=not at)


class _Listing:
    def __init__(self, site: Site) -> None:
        self.site, self.everywhere = site, site.everywhere

    def place(self, key: str) -> str:
        """A key that is no place's is left as it is, for the check to name."""
        return self.everywhere[key].id if key in self.everywhere else key

    def places(self) -> Iterator[Entity]:
        site = self.site
        yield Entity(
            id=site.id, kind="place", name=site.name, at=None, part="name", name_field="", offstage=True, proper=True
        )
        if site.owner_id:
            yield Entity(id=site.owner_id, kind="faction", name=site.owner, at=None, part="owner", name_field="")
        for key, place in self.everywhere.items():
            part, also = (
                f"{'rooms' if key in site.rooms else 'places'}.{key}",
                [f"areas.{place.area}"] if place.area else [],
            )
            storey = next(iter(place.storeys), 1)
            yield Entity(id=place.id, kind="place", name=place.name, at=None, part=part, storey=storey, also=also)

    def people(self) -> Iterator[Entity]:
        site = self.site
        for group, some in (("people", site.people), ("staff", site.staff)):
            yield from (_person(who, self.place(who.room) or None, f"{group}.{n}") for n, who in enumerate(some))
        yield _person(site.chief, self.place(site.chief.room), "chief")
        start = self.place(next(iter(site.patrol), "secure corridor"))
        yield Entity(id=site.guards.id, kind="person", name="The patrol", at=start, part="guards", name_field="")

    def things(self) -> Iterator[Entity]:
        site, goal = self.site, self.site.goal
        openers = [device.id for device in site.with_letter(site.objective)]
        openers += [it.id for it in site.things if it.opens == "goal"]
        at, away = self.place(goal.room), {who.id for who in site.people if not who.room}
        if not goal.person:
            yield Entity(
                id=goal.id, kind="thing", name=goal.text, at=at, part="goal", name_field="text", opened_by=openers
            )
        for group, some in (("things", site.things), ("keys", site.keys)):
            for index, it in enumerate(some):
                at, key = it.carried_by or self.place(it.room), any(opens(it, door, site) for door in site.doors)
                yield Entity(
                    id=it.id,
                    kind="thing",
                    name=it.name,
                    at=at or None,
                    part=f"{group}.{index}",
                    key=key,
                    offstage=not at or it.carried_by in away,
                )

    def devices(self) -> Iterator[Entity]:
        for letter, one in self.site.devices.items():
            yield Entity(id=one.id, kind="device", name=one.name, at=self.place(one.room), part=f"devices.{letter}")

    def ways(self) -> Iterator[Way]:
        site = self.site
        for door in site.doors:
            keys = [key.id for key in (*site.keys, *site.things) if opens(key, door, site)]
            keys += [device.id for device in site.with_letter(door.device)]
            # Format 1 gave its locks no keys, and kept some of their devices behind them.
            locked = door.lock != "none" and bool(site.form)
            one, other = map(self.place, door.between)
            yield Way(between=(one, other), kind=door.kind or "door", locked=locked, opened_by=keys)
        for opening in site.crawls:
            yield Way(between=(self.place(opening.start), self.place(opening.room)), kind=opening.kind)
