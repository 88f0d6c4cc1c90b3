"""What each room is for. A purpose must suit its space, and none is used twice."""

from collections.abc import Collection, Iterable
from itertools import count

from gen.games.job.model import Room, Site
from gen.games.job.work import Work
from gen.marks import finished
from gen.tables.drawing import Entry
from gen.tables.model import Row, Table, name_key
from gen.tables.roller import Drawn
from gen.text import words_of

ROLES = ("vault", "entrance", "back", "public", "staff", "secure")
_WELL_SUITED, _BY_ITS_PARTNER = 3, 12  # Times as likely.


def give_purposes(work: Work) -> dict[str, Entry]:
    """To the rooms that have none, the most particular first. Returns their rows."""
    rooms = work.site.rooms
    empty = [key for key, room in rooms.items() if not room.text]
    order = sorted(empty, key=lambda key: (ROLES.index(rooms[key].role), "large" not in rooms[key].traits))
    return {key: give_purpose(work, key, name=rooms[key].name) for key in order}


def give_purpose(work: Work, key: str, name: str = "") -> Entry:
    """With a `name`, the room keeps that, and takes the row of that name if there is one."""
    room, path = work.site.rooms[key], f"rooms.{key}"
    work.roller.forget(path)
    drawn = _named(work, path, name) or _drawn(work, key, path)
    row = work.named.filled(drawn)
    own_row = not name or name_key(name) == name_key(row.text) or room.role == "vault"
    room.name = name or _unused(row.text, work.site)
    room.near = row["near"] if own_row else ""
    room.furniture = (
        words_of(row.value("furniture"))
        if not (room.claimed and room.furniture) and (own_row or not room.furniture)
        else room.furniture
    )
    room.text, room.hazard = detail(work, key, row.texts("details") if own_row else []), None
    return row


def detail(work: Work, key: str, details: list[str]) -> str:
    path = f"rooms.{key}.text"
    if details:
        return details[work.roller.choose(path, range(len(details)))]
    return work.local(path, "detail").text


def row_of(work: Work, key: str) -> Entry | None:
    """The row that a room was made from."""
    held = work.roller.held(f"rooms.{key}")
    return work.named.filled(held) if held else None


def best_room(site: Site, zone: str, suits: Iterable[str], taken: Collection[str], order: list[str]) -> str:
    """For a premise that asks for one. `order` settles ties."""
    wanted = set(suits)

    def drawbacks(key: str) -> tuple[bool, bool, bool, int, bool]:
        room = site.rooms[key]
        elsewhere = zone not in (room.role, room.zone, "any")
        return (
            (room.role == "vault") != (zone == "vault"),
            key in taken,
            elsewhere,
            len(wanted - {*room.traits}),
            room.role not in (zone, room.zone),
        )

    return min(order, key=drawbacks)


def _tables(work: Work) -> list[Table]:
    return [table for name in dict.fromkeys(work.tables("room")) if (table := work.roller.library.find(name))]


def _named(work: Work, path: str, name: str) -> Drawn | None:
    found = ((table, row) for table in _tables(work) if (row := table.by_text.get(name_key(name))))
    return next((work.roller.drawn_among(path, table, {row: 1}) for table, row in found), None)


def _drawn(work: Work, key: str, path: str) -> Drawn:
    """From the kind's own rooms, or else the common ones; and if need be without regard to the space, or to repeats."""
    site, tables = work.site, _tables(work)
    room = site.rooms[key]
    present = {name_key(finished(other.name)): other_key for other_key, other in site.rooms.items() if other.name}
    wanted_by = {name_key(other.near): other_key for other_key, other in site.rooms.items() if other_key != key}
    plain = room.role == room.zone != "vault"

    def suited(row: Row) -> float:
        suits = words_of(row.fields.get("suits", ""))
        partners = [present.get(name_key(str(row.fields.get("near", "")))), wanted_by.get(name_key(row.text))]
        partners = [other for other in partners if other and other != key and room.beside]
        if not _fits(room, suits) or any(other not in room.beside for other in partners):
            return 0
        return _BY_ITS_PARTNER if partners else _WELL_SUITED if suits else 1

    tags = (f"{room.role}/untagged" if plain else room.role,)
    for strictness in (2, 1, 0):
        for table in tables:
            pile = table.pile(tags) if strictness else table.pile()
            weights = {
                row: weight * (suited(row) if strictness == 2 else 1)
                for row, weight in zip(pile.rows, pile.weights, strict=True)
                if name_key(row.text) not in present
            }
            if any(weights.values()):
                return work.roller.drawn_among(path, table, weights)
    return work.roller.drawn(path, tables[-1].name)


def _fits(room: Room, suits: list[str]) -> bool:
    """A room from format 1 has no traits to go by."""
    return not room.traits or set(suits) <= set(room.traits)


def _unused(name: str, site: Site) -> str:
    names = {name_key(finished(room.name)) for room in site.rooms.values()}
    return next(one for n in count(1) if name_key(one := f"{name} {n}" if n > 1 else name) not in names)
