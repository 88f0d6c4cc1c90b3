"""Who is on duty, what they carry, and where the cameras and the patrol are."""

from gen.games.job import people
from gen.games.job.listing import opens
from gen.games.job.model import Guards, Person, Site, Thing
from gen.games.job.work import Work
from gen.maps.buildings.uses import OUTSIDE
from gen.maps.paths import paths_from
from gen.marks import as_name

STAFF_ZONES = ("public", "staff", "secure")
_LONGEST_ROUND = 13


def hire(work: Work) -> None:
    site = work.site
    site.staff = [Person(id=work.ids.new("person")) for _ in STAFF_ZONES]
    site.chief, site.guards = Person(id=work.ids.new("person")), Guards(id=work.ids.new("person"))
    for index, zone in enumerate(STAFF_ZONES):
        site.staff[index] = staffer(work, index, post(work, f"staff.{index}", zone) if index else entrance(site))
    site.chief = chief(work, post(work, "chief", "secure"))
    site.guards = guards(work)
    site.decoy = work.roller.draw("decoy", "names/person").text
    hand_out_keys(work)


def hand_out_keys(work: Work) -> None:
    """Only for the locks that there are."""
    site, known = work.site, {key.opens: key for key in work.site.keys}
    holders = {"electronic": site.staff[:2][-1].id, "mechanical": site.guards.id}
    keys = (
        known.get(row["opens"])
        or Thing(
            id=work.ids.new("thing"),
            name=row.text,
            carried_by=holders.get(row["opens"], site.chief.id),
            opens=row["opens"],
        )
        for row in work.roller.rows("job/key")
    )
    site.keys = [key for key in keys if any(opens(key, door, site) for door in site.doors)]


def entrance(site: Site) -> str:
    return next(key for key, room in site.rooms.items() if room.role == "entrance")


def post(work: Work, path: str, zone: str) -> str:
    """A room of that zone, and one that nobody is in yet if there is one."""
    site = work.site
    rooms = [key for key, room in site.rooms.items() if room.zone == zone] or site.rooms_in("staff")
    empty = [key for key in rooms if all(who.room != key for who in site.everyone) and not site.rooms[key].claimed]
    return work.roller.choose(f"{path}.room", empty or rooms)


def staffer(work: Work, index: int, room: str) -> Person:
    site, path = work.site, f"staff.{index}"
    work.roller.forget(path)
    who = people.armed(
        work.roller, Person(id=site.staff[index].id, name=people.name(work.roller.under(path)), room=room), "staff"
    )
    give_role(work, index, who)
    return who


def give_role(work: Work, index: int, who: Person) -> None:
    row = work.local(f"staff.{index}.role", "staff", f"{work.site.everywhere[who.room].zone}/untagged")
    who.role, who.alignment = row.text, people.alignment(work.roller.under(f"staff.{index}"), row["leans"])
    people.occupy(who, row["doing"], row)


def chief(work: Work, room: str) -> Person:
    work.roller.forget("chief")
    who = Person(id=work.site.chief.id, name=people.name(work.roller.under("chief")), role="head guard", room=room)
    give_habit(work, who, "chief.habit")
    return people.armed(work.roller, who, work.tier["guard"])


def guards(work: Work) -> Guards:
    patrol = people.armed(
        work.roller, Guards(id=work.site.guards.id, count=work.tier.number("guards")), work.tier["guard"]
    )
    give_habit(work, patrol, "guards")
    return patrol


def give_habit(work: Work, who: Person | Guards, path: str) -> None:
    row = work.named.draw(path, "job/guard")
    people.occupy(who, row.text, row)
    if isinstance(who, Person):
        who.alignment = people.alignment(work.roller.under("chief"), row["leans"])


def fill_slots(work: Work) -> None:
    """The rooms and people that rows' slots stand for."""
    site = work.site
    site.cast = {
        f"{zone}_room": work.mention(work.roller.choose(f"cast.{zone}", site.rooms_in(zone))) for zone in STAFF_ZONES
    }
    site.cast["vault"] = work.mention(site.goal.room)
    named = {"staffer": site.staff[:2][-1], "other_staffer": site.staff[0], "chief": site.chief}
    site.cast |= {slot: as_name(who.id, who.name) for slot, who in named.items()}


def set_watch(work: Work) -> None:
    """A camera at the entrance, and a round from there to the vault's door. More cameras go where they are needed."""
    site = work.site
    landing = next(door.between[0] for door in site.doors if door.between[1] == site.goal.room)
    site.patrol, site.cameras = _round(site, entrance(site), landing), [entrance(site)]


def _round(site: Site, start: str, far: str) -> list[str]:
    """Out by the passages, and back by another way if there is one."""
    doors = [door.between for door in site.doors if site.goal.room not in door.between]
    indoors = [pair for pair in doors if not set(pair) & set(OUTSIDE)]
    rooms = [key for key in site.rooms if key not in (start, far)]
    out = paths_from(start, indoors, rooms).get(far) or paths_from(start, indoors).get(far) or [start]
    for turn in out[-2:0:-1]:
        rest = [pair for pair in indoors if turn not in pair]
        back = paths_from(out[-1], rest).get(start)
        if back and len(out) + len(back) <= _LONGEST_ROUND + 2:
            return [*out, *back[1:]]
    return [*out, *out[-2::-1]]
