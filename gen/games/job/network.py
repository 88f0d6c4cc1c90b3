"""Which devices a site has, where they stand and how they are wired."""

from dataclasses import dataclass
from itertools import pairwise

from gen.errors import UserError
from gen.games.job.building import ZONES, Building
from gen.games.job.profile import Profile, parse_profile
from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller

LETTERS = "abcdefghjkmnpqrstuvwxyz"
_MOST_IN_ZONE = 6
_MOST_IN_ROOM = 2


@dataclass
class Device:
    role: str
    name: str
    profile: Profile
    room: str
    does: str
    note: str = ""


def profile_of(row: Entry, field: str = "code") -> Profile:
    try:
        return parse_profile(row[field])
    except UserError as error:
        raise error.at(row.row.place) from None


class Network:
    """Two lines run inwards: the office's, from the internet, and the building's own, from the street."""

    def __init__(self, roller: Roller, building: Building, room_rows: dict[str, Entry]) -> None:
        self.roller, self.building, self.room_rows = roller, building, room_rows
        self.devices: dict[str, Device] = {}
        self.links: list[tuple[str, str]] = []

    def zone(self, role: str) -> str:
        return self.building.zone(self.devices[role].room)

    def in_zone(self, zone: str) -> list[str]:
        return [role for role in self.devices if self.zone(role) == zone]

    def free_room(self, role: str, zone: str) -> str:
        rooms = [room for room in self.building.rooms() if self.building.zone(room) == zone] or ["street"]
        held = {room: sum(device.room == room for device in self.devices.values()) for room in rooms}
        emptiest = [room for room in rooms if held[room] == min(held.values())]
        return self.roller.choose(f"network.rooms.{role}", emptiest)

    def add(self, role: str, row: Entry, room: str) -> None:
        self.devices[role] = Device(role, row.text, profile_of(row), room, row["does"], row["note"])

    def add_standard(self, role: str, zone: str, room: str = "") -> None:
        name = self.roller.lookup("job/network", role.split("-")[0])["device"]
        self.add(role, self.roller.lookup("job/device", name), room or self.free_room(role, zone))

    def add_drawn(self, role: str, zone: str) -> None:
        row = self.roller.draw(f"network.{role}", "job/device", prefer=[f"{zone}/untagged", "!fixed"])
        self.add(role, row, self.free_room(role, zone))

    def add_local(self, role: str, zone: str) -> None:
        """The room's own device, or an ordinary one where the room has none to give."""
        room = self.free_room(role, zone)
        row = self.room_rows[room]
        if row["device"] and all(device.name != row["device"] for device in self.devices.values()):
            self.devices[role] = Device(role, row["device"], profile_of(row), room, row["does"])
        else:
            self.add_drawn(role, zone)

    def install(self, objective: Device, signature: Entry, lock_names: list[str], desk: str, extras: int) -> None:
        self.devices["objective"] = objective
        doors = [door for door in self.building.doors if door.lock == "electronic"]
        self.add_standard("lock-1", "public", doors[0].between[0])
        self.add_standard("lock-2", "staff")
        self.add_standard("lock-3", "vault")
        for number, name in enumerate(lock_names, 1):
            self.devices[f"lock-{number}"].does = name
        self.add_standard("edge", "public")
        self.add_standard("terminal", "staff", desk)
        self.add_standard("trap", "staff")
        self.add_standard("choke", "secure")
        self.add_standard("mainframe", "secure")
        self.add("signature", signature, self.free_room("signature", "secure"))
        self.add_drawn("street", "street")
        self.add_local("public", "public")
        self.add_local("staff", "staff")
        self.wire_backbone()
        for number in range(1, extras + 1):
            self.add_extra(f"extra-{number}", local=number % 3 == 0)

    def wire_backbone(self) -> None:
        stream = self.roller.stream("network.wiring")
        self.links += pairwise(["edge", "terminal", "choke", "mainframe", "objective"])
        self.links += pairwise(
            ["street", "public", "staff", "signature", stream.choice(["objective"] * 2 + ["mainframe"])]
        )
        self.links += [
            ("mainframe", "trap"),
            stream.choice([("public", "terminal"), ("staff", "terminal"), ("edge", "staff")]),
        ]
        self.links += [
            ("lock-1", stream.choice(["public", "staff"])),
            ("lock-2", stream.choice(["staff", "terminal", "choke"])),
        ]
        self.links.append(("lock-3", stream.choice(["signature", "mainframe"])))

    def add_extra(self, role: str, *, local: bool) -> None:
        def has_space(zone: str) -> bool:
            rooms = sum(self.building.zone(room) == zone for room in self.building.rooms())
            return len(self.in_zone(zone)) < min(
                _MOST_IN_ZONE, _MOST_IN_ROOM * rooms + (zone == "vault") if rooms else 3
            )

        zones = [zone for zone in ZONES if has_space(zone)]
        if not zones:
            return
        zone = self.roller.choose(f"network.zones.{role}", zones)
        (self.add_local if local and zone != "street" else self.add_drawn)(role, zone)
        # Each hangs from one line, or now and then bridges two zones and makes a new way in.
        stream, depth = self.roller.stream(f"network.wiring.{role}"), ZONES.index(zone)
        hubs = [
            other for other in self.devices if other not in (role, "trap", "edge", "objective") and "-" not in other
        ]
        near = [hub for hub in hubs if abs(ZONES.index(self.zone(hub)) - depth) <= 1]
        self.links.append((role, stream.choice(near)))
        deeper = [hub for hub in near if ZONES.index(self.zone(hub)) > depth and (role, hub) not in self.links]
        if deeper and stream.chance(1, 3):
            self.links.append((role, stream.choice(deeper)))

    def letters(self) -> dict[str, str]:
        """Lettered from the street inwards."""
        order = sorted(self.devices, key=lambda role: int(room) if (room := self.devices[role].room).isdigit() else 0)
        return dict(zip(order, LETTERS, strict=False))

    def as_data(self) -> Data:
        letter = self.letters()
        links = sorted(sorted((letter[a], letter[b])) for a, b in self.links)
        wireless = {letter[role] for role, device in self.devices.items() if device.profile.wireless != "none"}
        return {"links": links, "radio": [link for link in links if set(link) <= wireless]}
