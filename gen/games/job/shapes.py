"""What each shape of job adds to its premise."""

from gen.games.job import people
from gen.games.job.model import Cover, Force, Mission, Move, Party
from gen.games.job.plot import room_for
from gen.games.job.story import Story
from gen.games.job.work import Work
from gen.marks import as_name
from gen.tables.model import name_key


def give_shape(work: Work, premise: Story, mission: Mission) -> None:
    """From whichever of these fields its row has."""
    entry, site = premise.entry, work.site
    mission.secret, mission.rivals, mission.deal = entry["secret"], entry["rivals"], entry["deal"]
    mission.covers = [
        Cover(name=one["text"], zone=name_key(one["zone"]), how=one["how"]) for one in entry.lines("covers")
    ]
    mission.moves = [
        Move(place=work.mention(room_for(work, premise, one["at"]) or site.goal.room), text=one["text"])
        for one in entry.lines("moves")
    ]
    mission.opinions = {name: text for name in ("agrees", "refuses", "pushed") if (text := entry[f"opinions.{name}"])}
    mission.waves = entry.texts("waves")
    if entry["enemy"]:
        enemy = Force(count=work.tier.number("responders"), text=entry["enemy"])
        mission.enemy = people.armed(work.roller, enemy, entry["grade"] or "guard")
    if room := room_for(work, premise, entry["handover"]):
        mission.handover = work.mention(room)
    mission.parties = [_party(premise, one) for one in entry.lines("parties")]
    _invite_guests(work, premise)


def _party(premise: Story, line: dict[str, str]) -> Party:
    role = premise.roles.get(name_key(line["who"]))
    who = as_name(role.id, role.name) if role else line["who"]
    return Party(who=who, says=line["says"], truth=line["truth"], lying=line["lying"].lower() in ("true", "yes"))


def _invite_guests(work: Work, premise: Story) -> None:
    site = work.site
    rooms = premise.roller.stream("guests").shuffled(key for key, room in site.rooms.items() if room.zone == "public")
    for index, line in enumerate(premise.entry.lines("guests")):
        guest = people.person(premise.roller.under(f"guests.{index}"), work.ids.new("person"), "staff")
        guest.role, guest.doing, guest.source = line["text"], line["doing"], "guest"
        guest.room = rooms[index % len(rooms)]
        site.people.append(guest)
