"""Meeting a premise's needs: its people and things get names first, and rooms once there is a building."""

from dataclasses import dataclass

from gen.errors import UserError, nearest, quoted
from gen.games.job import people, purposes
from gen.games.job.model import Person, Thing
from gen.games.job.work import Work
from gen.maps.buildings.uses import OUTSIDE
from gen.marks import as_name
from gen.tables.model import name_key
from gen.tables.needs import Need, needs_of
from gen.tables.roller import Drawn, Roller
from gen.worlds.casting import Cast, Role

PRIZES = ("data", "thing", "person", "machine")
_WHERE = (*purposes.ROLES, *OUTSIDE, "any")


@dataclass
class Story(Cast):
    roller: Roller  # At the premise's own part of the document.

    def text(self, role: Role, name: str) -> str:
        return role.field(self.entry, name)


def cast_story(work: Work, roller: Roller, drawn: Drawn) -> Story:
    """All that the offer can mention."""
    goal, roles = work.site.goal, {}
    for need in needs_of(drawn.row):
        role = name_key(need.role)
        if need.kind == "person":
            given = drawn.row.fields["needs"][need.role].get("name")
            roles[role] = Role(need, work.ids.new("person"), given or people.name(roller.under(f"needs.{role}")))
        elif need.kind == "thing":
            roles[role] = Role(need, goal.id if need.goal else work.ids.new("thing"), need.asked)
    names = {role: as_name(one.id, one.name) for role, one in roles.items()}
    roller.journal.path = roller.path("").rstrip(".")
    known = {slot: words for slot, words in work.names.items() if slot in ("site", "owner")}
    entry = roller.given(**known, **names).filled(drawn)
    wanted = [role.name for role in roles.values() if role.id == goal.id]
    goal.text = entry["objective"] if "objective" in drawn.row.fields or not wanted else f"the {wanted[0]}"
    goal.kind = next((kind for kind in PRIZES if kind in drawn.row.tags), "thing")
    return Story(roles, entry, roller)


def claim_rooms(work: Work, story: Story) -> dict[str, str]:
    """Each role's room. Its name is given now, so that no other room takes it."""
    site, claims = work.site, dict[str, str]()
    order = story.roller.stream("rooms").shuffled(site.rooms)
    order.sort(key=lambda key: work.is_own(site.rooms[key].text) or work.is_own(site.rooms[key].name))
    for need in (need for need in needs_of(story.entry.row) if need.kind == "place"):
        fields, where = story.entry.row.fields["needs"][need.role], _where(need, story)
        name, suits = fields.get("name", ""), purposes.words_of(fields.get("suits", ""))
        known = [key for key, room in site.rooms.items() if name and name_key(room.name) == name_key(name)]
        key = where if where in OUTSIDE else purposes.best_room(site, where, suits, claims.values(), known or order)
        claims[name_key(need.role)] = key
        room = site.everywhere[key]
        if name and key in site.rooms and not room.claimed:
            room.name, room.text, room.near = name, "", ""
            room.furniture = purposes.words_of(fields.get("furniture", ""))
        room.claimed = True
    return claims


def stage(work: Work, story: Story, claims: dict[str, str]) -> None:
    """Once every room and member of staff has a name."""
    site = work.site
    story.entry.given(**work.names, **{role: work.mention(key) for role, key in claims.items()})
    for need in (need for need in needs_of(story.entry.row) if need.kind == "place"):
        room, text = site.everywhere[claims[name_key(need.role)]], story.entry[f"needs.{need.role}.text"]
        if text and room.area:
            site.areas[room.area] = text
        elif text and not work.is_own(room.text):
            room.text = text
    spare = story.roller.stream("posts").shuffled(site.rooms_in("staff"))
    site.people = [_person(story, role, claims.get(role.need.at, spare[0])) for role in story.all("person")]
    site.things = [_thing(story, role, claims, spare[-1]) for role in story.all("thing") if role.id != site.goal.id]
    site.goal.finish = story.entry["finish"]


def withdraw(work: Work) -> list[str]:
    """Take the premise out of the site. Returns the places that it had claimed."""
    site = work.site
    claimed = [key for key, room in site.everywhere.items() if room.claimed]
    for key in claimed:
        site.everywhere[key].claimed = False
    site.people, site.things = [], []
    return claimed


def _where(need: Need, story: Story) -> str:
    if (where := name_key(need.asked)) not in _WHERE:
        fix = nearest(where, _WHERE, f"Use one of: {', '.join(_WHERE)}.")
        raise UserError(f"The place {quoted(need.role)} asks for {quoted(need.asked)}.", story.entry.row.place, fix)
    return where


def _person(story: Story, role: Role, room: str) -> Person:
    roller = story.roller.under(f"needs.{name_key(role.need.role)}")
    who = Person(id=role.id, name=role.name, role=role.need.asked, room=room, alignment=people.alignment(roller))
    who.doing, who.wants, who.offers = (story.text(role, name) for name in ("text", "wants", "offers"))
    return people.armed(roller, who, story.text(role, "kind") or "staff")


def _thing(story: Story, role: Role, claims: dict[str, str], otherwise: str) -> Thing:
    holder = story.roles.get(role.need.at)
    return Thing(
        id=role.id,
        name=role.name,
        text=story.text(role, "text"),
        room="" if holder else claims.get(role.need.at, otherwise),
        carried_by=holder.id if holder else "",
        opens=role.need.opens if role.need.opens in ("", "vault") else "goal",
    )
