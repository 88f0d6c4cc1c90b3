"""Which devices a site has, where they stand and how they are wired."""

from collections.abc import Mapping

from gen.errors import UserError, nearest, quoted
from gen.games.job import hacking
from gen.games.job.forms import FORMS
from gen.games.job.model import Device, Door
from gen.games.job.profile import Profile, parse_profile
from gen.games.job.wiring import HUBS, ROLES, SHAPES
from gen.games.job.work import Work
from gen.maps.network import INTERNET, Diagram
from gen.tables.drawing import Entry
from gen.tables.model import name_key

LETTERS = "abcdefghjkmnpqrstuvwxyz"
_LOCK_ZONES = ("staff", "secure", "vault")
_STANDARD = {"edge": "public", "trap": "secure", "choke": "secure", "mainframe": "secure", "cameras": "secure"}


def profile_of(row: Entry, field: str = "code") -> Profile:
    if not row[field]:
        raise UserError(f"This row of '{row.table.name}' needs a '{field}'.", row.row.place, "One is AwB400.")
    try:
        return parse_profile(row[field])
    except UserError as error:
        raise error.at(row.row.place) from None


def objective_device(work: Work, premise: Entry) -> Device:
    profile = profile_of(work.roller.lookup("job/objective", work.site.goal.kind))
    code = str(profile._replace(ice=profile_of(work.tier, "objective").ice))
    return Device(role="objective", name=premise["device"], code=code, room=work.site.goal.room, does=premise["does"])


def install(work: Work, objective: Device, rows: Mapping[str, Entry]) -> None:
    """`rows` are the rooms' own, which may have devices to give."""
    site = work.site
    for part in ("network", "ice", "signature", "routes"):
        work.roller.forget(part)
    site.network = work.roller.choose("network.shape", _shapes(work))
    locked = {f"lock-{n}": door for n, door in enumerate((one for one in site.doors if one.lock == "electronic"), 1)}
    devices = {"objective": objective} | {role: _lock(work, role, door) for role, door in locked.items()}
    site.devices = devices
    devices["terminal"] = _standard(work, "terminal", site.staff[:2][-1].room)
    for role, zone in _STANDARD.items():
        # The trap has no case of its own.
        devices[role] = _standard(work, role, _free_room(work, role, zone) if role != "trap" else "")
    devices["trap"].room = devices["mainframe"].room
    for role, zone in {"signature": "secure", "street": "street", "public": "public", "staff": "staff"}.items():
        room = _free_room(work, role, zone)
        devices[role] = drawn_device(work, role, room, rows.get(room))
    everywhere = site.everywhere
    places = sorted(["street", *everywhere], key=lambda key: min(everywhere[key].storeys, default=1))
    letters = dict(zip(sorted(devices, key=lambda role: places.index(devices[role].room)), LETTERS, strict=False))
    site.devices = {letter: devices[role] for role, letter in letters.items()}
    site.objective = letters["objective"]
    for role, door in locked.items():
        door.device = letters[role]
    _wire(work, letters, {role: site.everywhere[door.between[1]].zone for role, door in locked.items()})
    for device in site.devices.values():
        device.id = device.id or work.ids.new("device")
        hacking.finish_device(work, device)
    hacking.find_routes(work)


def drawn_device(work: Work, role: str, room: str, row: Entry | None) -> Device:
    """The room's own device, or an ordinary one where the room has none to give."""
    names = [device.name for device in work.site.devices.values()]
    if role == "signature":
        device = _from_row(work.local("signature", "signature"), role, room)
    elif row and row["device"] and row["device"] not in names and not work.site.rooms[room].claimed:
        device = Device(role=role, name=row["device"], code=str(profile_of(row)), room=room, does=row["does"])
    else:
        prefer = [f"{work.site.everywhere[room].zone}/untagged", "!fixed"]
        device = _from_row(work.named.draw(f"network.{role}", "job/device", prefer=prefer), role, room)
    return _with_radio(work, device)


def _shapes(work: Work) -> list[str]:
    form = work.roller.lookup(FORMS, work.site.form) if work.site.form else None
    names = [*map(name_key, form.texts("networks"))] if form else []
    for name in (name for name in names if name not in SHAPES):
        cause = f"There is no shape of network called {quoted(name)}."
        raise UserError(cause, form.row.place if form else None, nearest(name, SHAPES, f"Use {', '.join(SHAPES)}."))
    return names or [*SHAPES]


def _from_row(row: Entry, role: str, room: str) -> Device:
    return Device(role=role, name=row.text, code=str(profile_of(row)), room=room, does=row["does"], note=row["note"])


def _with_radio(work: Work, device: Device) -> Device:
    shape = SHAPES.get(work.site.network)
    if shape and device.role in (ROLES[letter] for letter in shape.wireless):
        device.code = str(parse_profile(device.code)._replace(wireless="open"))
    return device


def _standard(work: Work, role: str, room: str) -> Device:
    sort = role.partition("-")[0]
    # A user's table from before there were cameras has no row for them.
    if sort == "cameras":
        return _with_radio(work, _from_row(work.roller.lookup("job/cameras", "Camera hub"), role, room))
    return _from_row(work.roller.lookup("job/device", work.roller.lookup("job/network", sort)["device"]), role, room)


def _lock(work: Work, role: str, door: Door) -> Device:
    outer, inner = door.between
    device = _standard(work, role, outer)
    rows = work.named.given(behind=work.mention(inner)).rows("job/lock")
    zone = work.site.everywhere[inner].zone
    device.does = rows[min(_LOCK_ZONES.index(zone) if zone in _LOCK_ZONES else 0, len(rows) - 1)].text
    return device


def _free_room(work: Work, role: str, zone: str) -> str:
    site = work.site
    rooms = ["street"] if zone == "street" else [key for key, room in site.rooms.items() if room.zone == zone]
    held = {room: sum(device.room == room for device in site.devices.values()) for room in rooms or site.rooms}
    return work.roller.choose(f"network.rooms.{role}", [room for room in held if held[room] == min(held.values())])


def _wire(work: Work, letters: dict[str, str], lock_zones: dict[str, str]) -> None:
    site, shape, stream = work.site, SHAPES[work.site.network], work.roller.stream("network.wiring")
    names = {symbol: letters[role] for symbol, role in ROLES.items()} | {"I": INTERNET, "-": ""}
    grid = shape.grid[::-1] if stream.chance(1, 2) else shape.grid
    cells = {(x, y): names[one] for y, row in enumerate(grid) for x, one in enumerate(row) if one != "."}
    diagram = Diagram(cells, [(names[pair[0]], names[pair[1]]) for pair in ["IE", *shape.links.split()]], shape.air_gap)
    for role in sorted(letters.keys() - ROLES.values(), key=lambda role: (lock_zones.get(role) != "vault", role)):
        liked = stream.shuffled(HUBS.get(lock_zones[role], HUBS["staff"]))
        # A device at the end of a line is given something to lead to.
        ends = [hub for hub in liked if hub in "FG" and sum(names[hub] in link for link in diagram.links) == 1]
        liked = ends or liked
        diagram.hang(letters[role], [names[hub] for hub in liked], [names[hub] for hub in "PFCGTM"])
    site.links = sorted(sorted(link) for link in diagram.links if INTERNET not in link)
    site.diagram = diagram.as_data()
