"""The floor's story: its row is drawn first, and everyone and everything that it needs is given a room."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gen.document.mentions import short_forms, with_names_found
from gen.errors import UserError, nearest, quoted
from gen.games.floor import denizens
from gen.games.floor.model import Encounter, Line, Note, Person, Premise, Reaction, Thing, Wording, read
from gen.games.floor.placing import rooms_for
from gen.games.floor.work import Work, key_of_row
from gen.games.stored import saved
from gen.marks import as_name
from gen.tables.drawing import Entry
from gen.tables.model import Row, name_key
from gen.tables.needs import needs_of
from gen.tables.roller import Drawn
from gen.text import BOLD, slug
from gen.worlds.casting import Cast, Role, cast

# Any premise may use these, whether or not it has needs.
_ROOM_SLOTS = {"lead_room": "near", "rival_room": "middle", "thing_room": "far"}
_ENCOUNTERS = 3
_MOST_SPARE = 30


def cast_premise(work: Work, among: Sequence[str] = ()) -> None:
    """`among` are the rooms of the premise that it replaces."""
    floor, roller = work.floor, work.roller
    drawn = _drawn(work)
    declared = "needs" in drawn.row.fields
    if not declared:
        drawn = drawn._replace(row=_with_needs(work, drawn.row))
    wanted = {name_key(need.role): need.asked.lower() for need in needs_of(drawn.row) if need.kind == "place"}
    steps = [name_key(step.get("at", "")) for step in _lines(drawn.row, "steps")]
    rooms = rooms_for(work, wanted or _ROOM_SLOTS, steps, among)
    usual = {
        slot: next((rooms[role] for role in wanted if wanted[role] == sort), [*rooms.values()][index % len(rooms)])
        for index, (slot, sort) in enumerate(_ROOM_SLOTS.items())
    }
    roller = roller.given(**{slot: work.mention(label) for slot, label in usual.items()})
    story = cast(roller, "premise", drawn, work.ids, {role: (floor.cells[at].id, at) for role, at in rooms.items()})
    floor.title, floor.premise = story.entry["title"], _premise(work, story, usual)
    floor.premise.needed &= declared or len(floor.premise.clues) >= len(_ROOM_SLOTS)
    for place in story.all("place"):
        dress(work, place.name, place.field(story.entry, "text"), place.field(story.entry, "draw"))
        floor.cells[place.name].used_as = place.field(story.entry, "name")
    floor.encounters = []
    for index in range(_ENCOUNTERS):
        floor.encounters.append(_encounter(work, story.entry, index))
    floor.wording = wording(work)
    deadline = roller.lookup("floor/wording", "deadline")
    floor.spare_ticks = min(deadline.number("spare"), _MOST_SPARE) if deadline["spare"] else 0
    if not declared:
        _point_out_names(work)


def wording(work: Work) -> Wording:
    roller = work.roller.given(thing_room=work.mention(work.floor.premise.thing.room))
    return Wording(**{name: roller.lookup("floor/wording", name)["rule"] for name in Wording.__struct_fields__})


def withdraw(work: Work) -> None:
    """Take the premise's scenery out of its rooms, but for any that the game master has reworded."""
    for cell in work.floor.cells.values():
        cell.notes = [note for note in cell.notes if note.kind != "scene" or work.is_own(note.text)]
        if cell.claimed and not work.is_own(cell.text):
            cell.text = cell.draw = ""
        cell.claimed, cell.used_as = False, ""


def person(work: Work, story: Cast, role: Role) -> Person:
    named = role.field(story.entry, "kind")
    kind = work.kind_named(named) or work.kinds[len(work.kinds) // 2]
    who = Person(id=role.id, name=role.name, kind=named or kind.text, text=role.field(story.entry, "text"))
    return denizens.with_stats(who, kind)


def _drawn(work: Work) -> Drawn:
    """A boss that is already in a room makes a poor entrance, and a new premise should keep the old one's boss."""
    floor = work.floor
    stocked = {cell.denizen.kind for cell in floor.cells.values() if cell.denizen}
    if settled := [met.kind for met in floor.encounters if met.boss]:
        stocked = {kind.text for kind in work.bosses()} - {*settled}
    wish = [f"!{key_of_row(kind)}" for kind in work.bosses() if kind.text in stocked]
    work.roller.forget("premise")
    return work.roller.drawn("premise", f"floor/premise/{slug(floor.theme)}", "floor/premise/any", wish=wish)


def _with_needs(work: Work, row: Row) -> Row:
    """A row that has only text, or `lead`, `rival` and `thing`, as the needs that those amount to."""
    needs: dict[str, Any] = {slot: {"place": sort} for slot, sort in _ROOM_SLOTS.items()}
    for role in ("lead", "rival"):
        if isinstance(who := row.fields.get(role), dict) and who.get("name"):
            details = {name: who[name] for name in ("kind", "text") if name in who}
            needs[f"{role}_person"] = {"person": who["name"], "at": f"{role}_room", **details}
    if isinstance(text := row.fields.get("thing"), str) and text:
        name = next((words for words in BOLD.findall(text) if "${" not in words), "")
        needs["goal_thing"] = {"thing": name, "at": "thing_room", "goal": "true", "text": text}
    usual = [{"at": step.row.fields.get("at", ""), "text": step.row.text} for step in work.roller.rows("floor/step")]
    steps = {"steps": usual} if {"lead_person", "rival_person", "goal_thing"} <= needs.keys() else {}
    return replace(row, fields=steps | row.fields | {"needs": needs})


def _lines(row: Row, name: str, value: Any = None) -> list[dict[str, str]]:
    """A list whose items are each some text, or fields."""
    value = row.fields.get(name, "") if value is None else value
    items = [
        {"text": item} if isinstance(item, str) else item for item in (value if isinstance(value, list) else [value])
    ]
    if not all(isinstance(item, dict) and all(isinstance(one, str) for one in item.values()) for item in items):
        raise UserError(f"'{name}' should be a list of lines.", row.place, "Put each text in double quotes.")
    return items if value else []


def _premise(work: Work, story: Cast, usual: dict[str, str]) -> Premise:
    entry = story.entry

    def room(role: str, otherwise: str) -> str:
        if role and name_key(role) not in story.roles and role not in usual:
            cause = f"'at: {role}' is not one of this premise's needs."
            raise UserError(cause, entry.row.place, nearest(role, story.roles))
        place = story.place_of(role)
        return place.name if place else usual.get(role, otherwise)

    def lines(name: str) -> list[Line]:
        spread = [*usual.values()]
        found = enumerate(_lines(entry.row, name, entry.value(name)))
        return [Line(room=room(one.get("at", ""), spread[n % 3]), text=one.get("text", "")) for n, one in found]

    people = []
    for index, role in enumerate(story.all("person")):
        people.append(who := person(work, story, role))
        who.room = room(role.need.at, usual["rival_room" if index else "lead_room"])
        rolled = denizens.reaction(work.roller.under(f"premise.people.{index}"), "!hostile")
        who.reaction = _given_reaction(role.field(entry, "reaction")) or rolled
    things = {role.id: _thing(story, role, room(role.need.at, usual["thing_room"])) for role in story.all("thing")}
    goal = max(story.all("thing")[::-1], key=lambda role: role.need.goal, default=None)
    return Premise(
        id=work.ids.new("fact"),
        text=entry.text,
        brief=entry["brief"],
        secret=entry["secret"],
        outcome=entry["outcome"],
        late=entry["late"],
        needed=bool(entry["secret"]),
        people=people,
        thing=things.pop(goal.id) if goal else Thing(room=usual["thing_room"]),
        other_things=[*things.values()],
        clues=lines("clues"),
        steps=lines("steps"),
    )


def _thing(story: Cast, role: Role, room: str) -> Thing:
    holder = story.roles.get(role.need.at)
    return Thing(
        id=role.id,
        name=role.name,
        room=room,
        text=role.field(story.entry, "text") or f"**{as_name(role.id, role.name)}**.",
        carried_by=holder.id if holder and holder.need.kind == "person" else "",
        opened_by=[key.id for key in story.all("thing") if key.need.opens == name_key(role.need.role)],
    )


def dress(work: Work, label: str, text: str, draw: str) -> None:
    cell = work.floor.cells[label]
    if text and (cell.text or work.is_tagged(label, "keep")):
        cell.notes.append(Note(kind="scene", text=text, draw=draw))
    elif text:
        cell.text, cell.secret, cell.draw, cell.claimed = text, "", draw, True
        work.roller.forget(f"cells.{label}.text")
        work.roller.note(f"cells.{label}.text", "the premise's own")


def _given_reaction(text: str) -> Reaction | None:
    return Reaction(text=text) if text else None


def _encounter(work: Work, entry: Entry, index: int) -> Encounter:
    """Whatever the premise leaves unsaid is rolled later."""
    change = [*entry.texts("clock"), *[""] * _ENCOUNTERS][index]
    told = [*_lines(entry.row, "encounters", entry.value("encounters")), *[{}] * _ENCOUNTERS][index]
    if not (kind := work.kind_named(told.get("kind", ""))):
        return denizens.wanderer(work, index, change)
    if not (number := told.get("number", "1")).isdecimal():
        raise UserError(f"An encounter's number must be a whole number, not {quoted(number)}.", entry.row.place)
    work.roller.forget(f"encounters.{index}")
    work.roller.note(f"encounters.{index}", "the premise's own")
    met = Encounter(id=work.ids.new("person"), boss=index == denizens.BOSS, change=change)
    denizens.of_kind(met, kind, int(number))
    met.omen, met.activity, met.want = (told.get(name, "") for name in ("omen", "activity", "want"))
    met.offers, met.reaction = told.get("offers", ""), _given_reaction(told.get("reaction", "")) or Reaction()
    met.errand = "" if met.activity else met.errand
    if met.want and "toll" in kind.row.tags:
        met.threat = ""
    return met


def _point_out_names(work: Work) -> None:
    """A row with no needs spells its people's names out."""
    floor = work.floor
    names = short_forms({who.name: who.id for who in floor.premise.people})
    floor.title = with_names_found(floor.title, names)
    floor.premise = read(with_names_found(saved(floor.premise), names), Premise)
    for met in floor.encounters:
        met.change = with_names_found(met.change, names)
