"""Who is met on a floor: in its rooms, and by the clock."""

from typing import TypeVar

from gen.games.floor.model import Creature, Denizen, Encounter, Person, Reaction
from gen.games.floor.work import DENIZENS, Work, key_of_row
from gen.marks import as_name
from gen.tables.built_in import stand_ins
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

BOSS = 2  # The third encounter.
C = TypeVar("C", bound=Creature)
D = TypeVar("D", bound=Denizen)


def with_stats(who: C, kind: Entry) -> C:
    who.hp, who.damage, who.armour = kind["hp"], kind["damage"], kind["armour"]
    return who


def of_kind(who: D, kind: Entry, count: int) -> D:
    who.name = f"{count} {kind['plural'] or kind.text + 's'}" if count > 1 else kind.text
    who.kind, who.roll, who.count, who.errand = kind.text, kind.face, count, kind["errand"]
    who.threat = kind["threat"] or kind["notes"] if "boss" in kind.row.tags else ""
    return with_stats(who, kind)


def rolled_count(roller: Roller, kind: Entry) -> int:
    return roller.roll("count", kind["number"]) if kind["number"] else 1


def reaction(roller: Roller, *prefer: str) -> Reaction:
    rolled = roller.draw("reaction", "floor/reaction", prefer=prefer)
    return Reaction(roll=rolled.face, text=rolled.text, hostile="hostile" in rolled.row.tags)


def for_room(work: Work, label: str) -> Denizen:
    """Who and how many. What they are up to waits until the floor's story is known."""
    roller = work.roller.under(f"cells.{label}.denizen")
    roller.forget()
    kind = roller.draw("kind", DENIZENS)
    elsewhere = [cell.denizen.kind for other, cell in work.floor.cells.items() if cell.denizen and other != label]
    if "unique" in kind.row.tags and kind.text in elsewhere:
        kind = roller.draw("instead", DENIZENS, prefer=["!unique"])
    return of_kind(Denizen(id=work.ids.new("person")), kind, rolled_count(roller, kind))


def wanderer(work: Work, index: int, change: str, boss: Entry | None = None) -> Encounter:
    """An encounter that the premise does not provide."""
    roller = work.roller.under(f"encounters.{index}")
    roller.forget()
    if index < BOSS:
        others = [f"!{slug(met.kind)}" for at, met in enumerate(work.floor.encounters[:BOSS]) if at != index]
        kind = roller.draw("kind", DENIZENS, prefer=["!boss", *others])
    else:
        bosses = {kind.text: kind for kind in work.bosses()}
        kind = boss or bosses[roller.choose("kind", [name for name in bosses if not _room_of(work, name)] or [*bosses])]
    met = Encounter(id=work.ids.new("person"), boss=index == BOSS, change=change)
    return of_kind(met, kind, rolled_count(roller, kind))


def give_business(work: Work, who: Denizen, path: str, room: str = "") -> None:
    """Roll whichever of its activity, want and reaction it has not got."""
    roller = _among_the_cast(work, work.roller.under(path), room)
    key, number = _key(work, who), ["!one" if who.count > 1 else "!many"]
    if not who.activity:
        who.activity = roller.draw("activity", f"floor/activity/{key}", "floor/activity/any", prefer=number).text
    if not who.reaction.text:
        calm = {work.floor.entrance, *(step.room for step in work.floor.premise.steps)}
        who.reaction = reaction(roller, "!hostile") if room in calm else reaction(roller)
    if not who.want:
        mood = ["demand"] if who.reaction.is_hostile else []
        want = roller.draw("want", f"floor/want/{key}", "floor/want/any", prefer=[*number, *mood])
        who.want, who.offers = want.text, want["offers"]


def give_omen(work: Work, met: Encounter, path: str) -> None:
    """The premise's omen gives way only to one from the user's own tables."""
    name = work.roller.library.first(f"floor/omen/{_key(work, met)}", "floor/omen/any")
    if not met.omen or name in work.roller.library.user_tables:
        omen = _among_the_cast(work, work.roller.under(path), "").draw("omen", name)
        seen = omen.text in (other.omen for other in work.floor.encounters)
        if not met.omen or not (seen or work.roller.library.is_built_in(omen.table, omen.row)):
            met.omen = work.roller.under(path).draw("omen.instead", "floor/omen/any").text if seen else omen.text


def deal_cards(work: Work, *, in_rooms: bool = True) -> None:
    floor = work.floor
    stocked = [cell.denizen for cell in floor.cells.values() if cell.denizen and in_rooms]
    everyone: list[Denizen | Person] = [*floor.premise.people, *floor.encounters, *stocked]
    for who in everyone:
        give_card(work, who)


def find_the_boss(work: Work) -> None:
    for met in work.floor.encounters:
        met.comes_from = _room_of(work, met.kind) if met.boss else None


def give_card(work: Work, who: Denizen | Person) -> None:
    """A card is carried only where it opens something."""
    kind = work.kind_named(who.kind)
    carriers = {"card", "user"} if "cards" in work.theme.row.tags else {"card"}
    who.has_card = bool(work.floor.card_room and kind and carriers & kind.row.tags)


def _room_of(work: Work, kind: str) -> str | None:
    return next((label for label, cell in work.floor.cells.items() if cell.denizen and cell.denizen.kind == kind), None)


def _key(work: Work, who: Denizen) -> str:
    kind = work.kind_named(who.kind)
    return key_of_row(kind) if kind else slug(who.kind)


def _among_the_cast(work: Work, roller: Roller, room: str) -> Roller:
    """An errand should lead out of the room, so the people and the room that it names are elsewhere."""
    people = work.floor.premise.people
    away = [as_name(who.id, who.name) for who in [who for who in people if who.room != room] or people]
    named = dict(zip(("lead", "rival"), away * 2, strict=False)) or stand_ins(DENIZENS)
    cast = {role: named[role] for role in ("lead", "rival") if not roller.library.find(role)}
    far_room = roller.stream("far_room").choice([label for label in work.cells("room") if label != room] or [room])
    return roller.given(far_room=work.mention(far_room), **cast)
