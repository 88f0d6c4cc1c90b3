"""Meeting a row's needs: its people and things get names first, and rooms once there is a building."""

from dataclasses import dataclass, field

from gen.errors import UserError, nearest, quoted
from gen.games.job import approaches, people, purposes
from gen.games.job.model import Person, Thing
from gen.games.job.work import Work
from gen.maps.buildings.uses import OUTSIDE
from gen.marks import as_name
from gen.tables.model import name_key
from gen.tables.needs import Need, needs_of
from gen.tables.roller import Drawn, Roller
from gen.text import words_of
from gen.worlds.casting import Cast, Role

PREMISE = "premise"
_USUALLY = {"public": "large"}  # A crowd gathers there.
_WHERE = (*purposes.ROLES, *OUTSIDE, "any")


@dataclass
class Story(Cast):
    roller: Roller  # At the row's own part of the document.
    source: str  # What its people and things belong to, such as the premise or the twist.
    rooms: dict[str, str] = field(default_factory=dict)  # The key of each role that is a place.

    def text(self, role: Role, name: str) -> str:
        return role.field(self.entry, name)

    def room_of(self, role: str, vault: str) -> str:
        """Of a place, or of whoever holds a role. Empty for somebody who is not at the site."""
        role = name_key(role)
        if held := self.roles.get(role):
            return vault if held.need.goal else self.room_of(held.need.at, vault)
        return self.rooms.get(role) or {"vault": vault}.get(role) or (role if role in OUTSIDE else "")


def cast(work: Work, roller: Roller, drawn: Drawn, source: str, **slots: str) -> Story:
    """All that can be named before there is a building. `roller` is at the row's own part."""
    roles = {}
    for need in needs_of(drawn.row):
        role = name_key(need.role)
        if need.kind == "person":
            given = drawn.row.fields["needs"][need.role].get("name")
            roles[role] = Role(need, work.ids.new("person"), given or people.name(roller.under(f"needs.{role}")))
        elif need.kind == "thing":
            is_goal = need.goal and source == PREMISE
            roles[role] = Role(need, work.site.goal.id if is_goal else work.ids.new("thing"), need.asked)
    roller.journal.path = roller.path("")
    names = work.names | slots | {role: as_name(one.id, one.name) for role, one in roles.items()}
    story = Story(roles, roller.given(**names).filled(drawn), roller, source)
    if work.site.rooms and source != PREMISE and "needs" in drawn.row.fields:
        claim_rooms(work, story)
        story.entry = roller.given(**names | _mentions(work, story)).filled(drawn)
    return story


def bring_in(work: Work, roller: Roller, drawn: Drawn, source: str, **slots: str) -> Story:
    """For a row that comes after the building. Whatever the last from that source brought has to go."""
    withdraw(work, source)
    story = cast(work, roller, drawn, source, **slots)
    if story.roles:
        stage(work, story)
    return story


def claim_rooms(work: Work, story: Story) -> None:
    """A premise's room is named now, so that no other takes the name."""
    site = work.site
    order = story.roller.stream("rooms").shuffled(site.rooms)
    if story.source == PREMISE:
        on_the_way = approaches.walked(site)
        order.sort(key=lambda key: key not in on_the_way)
    order.sort(
        key=lambda key: (
            site.rooms[key].claimed or work.is_own(site.rooms[key].text) or work.is_own(site.rooms[key].name)
        )
    )
    for need in (need for need in needs_of(story.entry.row) if need.kind == "place"):
        fields, where = story.entry.row.fields["needs"][need.role], _where(need, story)
        name, suits = fields.get("name", ""), words_of(fields.get("suits", _USUALLY.get(where, "")))
        known = [key for key, room in site.rooms.items() if name and name_key(room.name) == name_key(name)]
        key = (
            where if where in OUTSIDE else purposes.best_room(site, where, suits, story.rooms.values(), known or order)
        )
        story.rooms[name_key(need.role)], room = key, site.everywhere[key]
        if story.source == PREMISE:
            if name and key in site.rooms and not room.claimed and not work.is_own(room.name):
                room.name, room.near, room.hazard = name, "", None
                room.text = room.text if work.is_own(room.text) else ""
                room.furniture = words_of(fields.get("furniture", ""))
            room.claimed = True


def stage(work: Work, story: Story) -> None:
    """Once every room and member of staff has a name."""
    site = work.site
    if story.source != PREMISE and not story.rooms:
        claim_rooms(work, story)
    story.entry.given(**work.names | _mentions(work, story) | story.names)
    for need in (need for need in needs_of(story.entry.row) if need.kind == "place" and story.source == PREMISE):
        room, text = site.everywhere[story.rooms[name_key(need.role)]], story.entry[f"needs.{need.role}.text"]
        if text and room.area:
            site.areas[room.area] = text
        elif text and not work.is_own(room.text):
            room.text = text
    spare = story.roller.stream("posts").choice(site.rooms_in("staff")) if story.source == PREMISE else ""
    for role, one in story.roles.items():
        key = story.room_of(role, site.goal.room) or spare
        if one.need.kind == "person":
            site.people.append(_person(story, one, key))
        elif one.id != site.goal.id:
            site.things.append(_thing(story, one, key))


def withdraw(work: Work, source: str) -> None:
    site = work.site
    site.people = [who for who in site.people if who.source != source]
    site.things = [it for it in site.things if it.source != source]


def _mentions(work: Work, story: Story) -> dict[str, str]:
    return {role: work.mention(key) for role, key in story.rooms.items()}


def _where(need: Need, story: Story) -> str:
    if (where := name_key(need.asked)) not in _WHERE:
        fix = nearest(where, _WHERE, f"Use one of: {', '.join(_WHERE)}.")
        raise UserError(f"The place {quoted(need.role)} asks for {quoted(need.asked)}.", story.entry.row.place, fix)
    return where


def _person(story: Story, role: Role, room: str) -> Person:
    roller = story.roller.under(f"needs.{name_key(role.need.role)}")
    who = Person(id=role.id, name=role.name, role=role.need.asked, room=room, source=story.source)
    who.alignment = people.alignment(roller, story.text(role, "leans"))
    who.doing, who.wants, who.offers = (story.text(role, name) for name in ("text", "wants", "offers"))
    return people.armed(roller, who, story.text(role, "kind") or "staff")


def _thing(story: Story, role: Role, room: str) -> Thing:
    holder = story.roles.get(role.need.at)
    return Thing(
        id=role.id,
        name=role.name,
        text=story.text(role, "text"),
        room="" if holder else room,
        carried_by=holder.id if holder else "",
        opens=role.need.opens if role.need.opens in ("", "vault") else "goal",
        source=story.source,
    )
