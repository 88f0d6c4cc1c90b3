"""The room graph: which places have a way between them, and which ways are locked. It knows no geometry."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gen.dice.address import Stream
from gen.maps.buildings.uses import OUTSIDE, SHAFTS, Use
from gen.maps.paths import paths_from

_MOST_ELECTRONIC = 5
_NEVER = 1000


class Contact(NamedTuple):
    """Two places with a wall or an edge in common, the outer first."""

    outer: int
    inner: int
    level: int
    length: int


@dataclass
class Way:
    contact: Contact
    kind: str  # door, arch, gate, stair or lift
    lock: str = "none"  # Or electronic or mechanical.

    @property
    def between(self) -> tuple[int, int]:
        return self.contact.outer, self.contact.inner


def ways_for(uses: Mapping[int, Use], contacts: Sequence[Contact], stream: Stream) -> list[Way] | None:
    """A tree, and then loops. The front door is first and the back door second. None if a place is sealed off."""
    graph = _Graph(uses, contacts, stream)
    graph.join_outer_doors()
    graph.join_passages()
    graph.join_shafts()
    graph.span()
    if unreached(uses, graph.ways):
        return None
    needed = len(graph.ways)
    graph.add_second_ways()
    graph.add_loops()
    graph.lock(needed)
    return graph.ways


def unreached(uses: Mapping[int, Use], ways: Iterable[Way]) -> list[int]:
    """The places that cannot be walked to from the street but for going round by the yard or through the vault."""
    street, yard = (next(place for place, use in uses.items() if use.what == what) for what in OUTSIDE)
    links = [way.between for way in ways]
    vaults = [place for place, use in uses.items() if use.what == "vault"]
    reached = {*paths_from(street, links, [yard, *vaults])}
    reached |= {inner for outer, inner in links if outer in reached and inner in vaults}
    return [
        place for place in uses if place not in reached and (place != yard or not any(yard in one for one in links))
    ]


def sealed_off(uses: Mapping[int, Use], contacts: Sequence[Contact]) -> list[int]:
    graph = _Graph(uses, contacts, Stream(0))
    graph.join_outer_doors()
    graph.span()
    return unreached(uses, graph.ways)


def _run_together(outer: Use, inner: Use) -> bool:
    if outer.what in OUTSIDE:
        return inner.is_passage and "open" in inner.traits
    ends = (outer, inner)
    if outer.is_indoors != inner.is_indoors:
        return any(use.is_indoors and "open" in use.traits for use in ends)
    if all(use.what == "rooms" for use in ends):
        return False
    return all(use.is_passage or "open" in use.traits for use in ends)


class _Graph:
    def __init__(self, uses: Mapping[int, Use], contacts: Sequence[Contact], stream: Stream) -> None:
        self.uses, self.stream = uses, stream
        costs = {contact: self._cost(contact) + stream.below(100) / 60 for contact in contacts}
        self.unused = sorted((one for one in contacts if costs[one] < _NEVER), key=costs.__getitem__)
        self.outer_contacts = sorted((one for one in contacts if self._is_outside(one)), key=costs.__getitem__)
        self.ways: list[Way] = []
        self.groups = {place: {place} for place in uses}

    def _ends(self, contact: Contact) -> tuple[Use, Use]:
        return self.uses[contact.outer], self.uses[contact.inner]

    def _is_outside(self, contact: Contact) -> bool:
        return self.uses[contact.outer].what in OUTSIDE

    def _cost(self, contact: Contact) -> float:
        outer, inner = ends = self._ends(contact)
        if outer.what in OUTSIDE:
            wanted = "entrance" if outer.what == "street" else "back"
            if inner.what == wanted:
                return _NEVER
            return _NEVER + 5 * inner.depth + (0 if inner.is_passage else 20)
        if all(use.what in SHAFTS for use in ends) or (inner.what == "vault" and outer.zone != "secure"):
            return _NEVER
        hubs = sum(3 if use.is_passage else 2 if use.what in ("hall", "entrance", "back") else 0 for use in ends)
        indoors = sum(use.is_indoors for use in ends)
        narrow = 1 if contact.length < 2 else 0
        leads_outdoors = 0.5 if indoors == 1 else 0
        return 7 * (inner.depth - outer.depth) + 6 - hubs + narrow + leads_outdoors

    def _join(self, contact: Contact) -> None:
        outer, inner = ends = self._ends(contact)
        level = outer.zone == inner.zone or inner.zone == "public"
        shafts = [use.what for use in ends if use.what in SHAFTS]
        if shafts:
            kind = shafts[0]
        elif not (outer.is_indoors or inner.is_indoors):
            kind = "arch" if level and not any("fenced" in use.traits for use in ends) else "gate"
        else:
            kind = "arch" if level and _run_together(outer, inner) else "door"
        self.ways.append(Way(contact, kind))
        if contact in self.unused:
            self.unused.remove(contact)
        if inner.what == "vault":
            self.groups[contact.inner] = set()
        elif not self._is_outside(contact):
            merged = self.groups[contact.outer] | self.groups[contact.inner]
            self.groups.update(dict.fromkeys(merged, merged))

    def join_outer_doors(self) -> None:
        for what in OUTSIDE:
            options = [one for one in self.outer_contacts if self.uses[one.outer].what == what]
            inward = [one for one in options if self.uses[one.inner].what not in (*OUTSIDE, "vault", "lift")]
            for contact in inward[:1]:
                self._join(contact)
        for contact in self.outer_contacts:
            outer, inner = self._ends(contact)
            forecourt = outer.what == "street" and inner.zone == "public" and inner.is_passage and not inner.is_indoors
            if (inner.what in OUTSIDE or forecourt) and all(way.contact != contact for way in self.ways):
                self._join(contact)

    def join_passages(self) -> None:
        """Passages run into one another, and a room opens on a passage of its own zone."""
        served: set[int] = set()
        for contact in list(self.unused):
            outer, inner = self._ends(contact)
            if outer.is_passage and inner.is_passage:
                if outer.zone == inner.zone or (outer.is_indoors and inner.is_indoors):
                    self._join(contact)
            elif outer.zone == inner.zone and outer.what != "rooms" != inner.what and _run_together(outer, inner):
                self._join(contact)
            elif outer.zone == inner.zone and (outer.is_passage or inner.is_passage):
                room, use = (contact.inner, inner) if outer.is_passage else (contact.outer, outer)
                if use.is_room and (room not in served or use.what != "rooms"):
                    served.add(room)
                    self._join(contact)

    def join_shafts(self) -> None:
        landings = {(end, way.contact.level) for way in self.ways for end in way.between}
        for contact in list(self.unused):
            for end in contact[:2]:
                if self.uses[end].what in SHAFTS and (end, contact.level) not in landings:
                    landings.add((end, contact.level))
                    self._join(contact)

    def span(self) -> None:
        for contact in list(self.unused):
            # The vault has no group once it has a door, since nothing is reached through it.
            if self.groups[contact.inner] and self.groups[contact.outer] is not self.groups[contact.inner]:
                self._join(contact)

    def add_second_ways(self) -> None:
        """Into the secure zone and into the vault, so that no one lock is the whole job."""
        for zone in ("secure", "vault"):
            if sum(self._enters(way.contact, zone) for way in self.ways) < 2:
                options = [one for one in self.unused if self._enters(one, zone)]
                for contact in [one for one in options if self.uses[one.outer].zone != "public"][:1]:
                    self._join(contact)

    def _enters(self, contact: Contact, zone: str) -> bool:
        outer, inner = self._ends(contact)
        return inner.zone == zone != outer.zone

    def add_loops(self) -> None:
        for contact in list(self.unused):
            outer, inner = self._ends(contact)
            if outer.zone == inner.zone and outer.is_room and inner.is_room and self.stream.chance(3, 10):
                self._join(contact)
        inside = [place for place, use in self.uses.items() if use.what not in (*OUTSIDE, "vault")]
        spare = [one for one in self.unused if one.outer in inside and one.inner in inside]
        links = {frozenset(way.between) for way in self.ways if set(way.between) <= set(inside)}
        if len(links) < len(inside) and spare:
            self._join(spare[0])

    def lock(self, needed: int) -> None:
        """The first `needed` ways are the ones that the site is run by. The rest have older locks."""
        crossings = [
            (index, way)
            for index, way in enumerate(self.ways)
            if self.uses[way.contact.inner].depth > max(1, self.uses[way.contact.outer].depth)
        ]
        first_into: dict[str, Way] = {}
        for _, way in crossings:
            way.lock = "mechanical"
            if self.uses[way.contact.outer].what != "yard":
                first_into.setdefault(self.uses[way.contact.inner].zone, way)
        others = [way for n, way in crossings if n < needed and self.uses[way.contact.outer].what != "yard"]
        wired = [*first_into.values(), *(way for way in others if way not in first_into.values())]
        for way in wired[:_MOST_ELECTRONIC]:
            way.lock = "electronic"
        self.ways[1].lock = "mechanical"
