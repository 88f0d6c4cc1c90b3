"""The shape of a site: three bands of rooms, from the street to the vault, with a corridor between each two."""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from gen.dice.address import Stream
from gen.maps.outlines import cut_corners
from gen.maps.plan import Point, Rect, Square, squares_inside

ZONES = ("street", "public", "staff", "secure", "vault")
ZONE_OF = {"entrance": "public", "back": "staff"}
_YARD, _STREET, _HALL = 5, 4, 2
_NEAR = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass
class Space:
    role: str  # A zone, or entrance, back, yard or corridor.
    rect: Rect
    outline: list[Point] = field(default_factory=list)
    floor: set[Square] = field(default_factory=set)


class Doorway(NamedTuple):
    between: tuple[str, str]
    squares: tuple[Square, Square]
    lock: str  # none, open (no door at all), electronic or mechanical


@dataclass
class Building:
    size: tuple[int, int]
    spaces: dict[str, Space]  # Rooms are numbered from "1"; the rest have names.
    doors: list[Doorway] = field(default_factory=list)

    def rooms(self, *roles: str) -> list[str]:
        return [name for name, space in self.spaces.items() if name.isdigit() and (not roles or space.role in roles)]

    def zone(self, name: str) -> str:
        role = self.spaces[name].role
        return {"yard": "street", "corridor": name.split()[0]}.get(role) or ZONE_OF.get(role, role)


def room_counts(rooms: int) -> tuple[int, int, int]:
    """How many are public, staff and secure, besides the entrance, the back door's room and the vault."""
    public, secure = 1 + (rooms - 6) // 4, 2 + (rooms - 8) * 3 // 8
    return public, rooms - 3 - public - secure, secure


def build(rooms: int, stream: Stream) -> Building:
    building = _lay_out(rooms, stream)
    for space in building.spaces.values():
        space.outline = space.outline or space.rect.outline()
        space.floor = squares_inside(space.outline)
    _hang_doors(building, stream)
    return building


def _lay_out(rooms: int, stream: Stream) -> Building:
    public, staff, secure = room_counts(rooms)
    middle_roles = ["back", *["staff"] * staff]
    middle_roles.insert(stream.between(1, staff), "corridor")
    back_roles = ["secure"] * secure
    back_roles.insert(stream.between(1, secure), "vault")
    front_roles = ["public"] * public
    front_roles.insert(stream.between(0, public), "entrance")
    widest = 7 if rooms > 13 else 8 if rooms > 10 else 10

    def widths(roles: list[str], least: int) -> list[int]:
        return [_HALL if role == "corridor" else stream.between(least + (role == "vault"), widest) for role in roles]

    middle, back, front = widths(middle_roles, 6), widths(back_roles, 6), widths(front_roles, 7)
    while sum(middle) < max(sum(back), sum(front)):
        middle[stream.choice([index for index, role in enumerate(middle_roles) if role != "corridor"])] += 1
    width, depth = _YARD + sum(middle) + 1, stream.between(5, 6)
    top = 8
    lower = top + _HALL + depth
    street = lower + _HALL + 7
    mirrored = stream.chance(1, 2)

    def placed(x: int, y: int, across: int, down: int) -> Rect:
        return Rect(width - x - across if mirrored else x, y, across, down)

    def lefts(band: list[int], slack: int) -> list[int]:
        return list(accumulate(band, initial=_YARD + slack))

    middle_x = lefts(middle, 0)
    back_x = lefts(back, stream.between(0, sum(middle) - sum(back)))
    front_x = lefts(front, stream.between(0, sum(middle) - sum(front)))
    # A room at the end of the middle band may swallow the end of a corridor.
    north = stream.chance(1, 2) and back_x[1] > middle_x[1] + 1
    south = stream.chance(2, 3) and front_x[-2] < middle_x[-2] - 1
    bands: list[list[Space]] = [[], [], []]
    for role, x, across in zip(front_roles, front_x, front, strict=False):
        bands[0].append(
            Space(role, placed(x, lower + _HALL, across, 7 if role == "entrance" else stream.between(5, 6)))
        )
    for index, (role, x, across) in enumerate(zip(middle_roles, middle_x, middle, strict=False)):
        up, down = _HALL * (north and index == 0), _HALL * (south and index == len(middle) - 1)
        bands[1].append(Space(role, placed(x, top + _HALL - up, across, depth + up + down)))
    for role, x, across in zip(back_roles, back_x, back, strict=False):
        deep = 7 if role == "vault" else stream.between(5, 7)
        bands[2].append(Space(role, placed(x, top - deep, across, deep)))
    for band, corners in ((bands[0], (2, 3)), (bands[2], (0, 1))):
        for space in band:
            if space.role in ("entrance", "vault") or (space.rect.height > 5 and stream.chance(1, 3)):
                size = 2 if space.rect.height == 7 and space.rect.width > 7 and space.role == "entrance" else 1
                space.outline = cut_corners(space.rect, corners, size, stream.choice(("chamfer", "round")))
    order = [*ZONE_OF, *ZONES]
    numbered = [space for band in bands for space in sorted(band, key=lambda one: one.rect.x) if space.role in order]
    numbered.sort(key=lambda space: ZONES.index(ZONE_OF.get(space.role, space.role)))
    spaces = {str(number): space for number, space in enumerate(numbered, 1)}
    upper_start, lower_end = middle_x[north], middle_x[-1 - south]
    spaces["staff corridor"] = Space("corridor", placed(_YARD, lower, lower_end - _YARD, _HALL))
    spaces["staff link"] = next(space for space in bands[1] if space.role == "corridor")
    spaces["secure corridor"] = Space("corridor", placed(upper_start, top, middle_x[-1] - upper_start, _HALL))
    spaces["yard"] = Space("yard", placed(0, top - 2, _YARD, street - top + 2))
    spaces["street"] = Space("street", Rect(0, street, width, _STREET))
    return Building((width, street + _STREET), spaces)


def _hang_doors(building: Building, stream: Stream) -> None:
    spaces = building.spaces

    def join(a: str, b: str, lock: str = "none") -> bool:
        pairs = [((x, y), (x + i, y + j)) for x, y in sorted(spaces[a].floor) for i, j in _NEAR]
        pairs = [pair for pair in pairs if pair[1] in spaces[b].floor]
        if lock == "electronic":
            # Two locks that faced each other across a corridor would share one spot for their letters.
            facing = {door.squares[0][0] for door in building.doors if door.lock == lock and a in door.between}
            pairs = [pair for pair in pairs if pair[0][0] not in facing] or pairs
        chosen = pairs if lock == "open" else [stream.choice(pairs[1:-1] or pairs)] if pairs else []
        building.doors += [Doorway((a, b), pair, lock) for pair in chosen]
        return bool(chosen)

    def along(*roles: str) -> list[str]:
        return sorted(building.rooms(*roles), key=lambda name: spaces[name].rect.x)

    (entrance,), (back,), (vault,) = (building.rooms(role) for role in ("entrance", "back", "vault"))
    front = along("entrance", "public")
    join("street", entrance)
    join("yard", back, "mechanical")
    for a, b in pairwise(front):
        join(a, b)
    join(stream.choice(front), "staff corridor", "electronic")
    join("staff corridor", "staff link", "open")
    join("staff link", "secure corridor", "electronic")
    middle = along("back", "staff")
    for room in middle:
        join("staff corridor", room)
    for a, b in pairwise(middle):
        if stream.chance(1, 3):
            join(a, b)
    join(stream.choice(building.rooms("staff")), "secure corridor", "mechanical")
    inner = along("secure", "vault")
    for room in inner:
        join("secure corridor", room, "electronic" if room == vault else "none")
    join(
        stream.choice([room for room in inner if abs(inner.index(room) - inner.index(vault)) == 1]), vault, "mechanical"
    )
    for a, b in pairwise(inner):
        if vault not in (a, b) and stream.chance(1, 3):
            join(a, b)
