"""The site sheet, which is also the second half of a job."""

from gen.document.identities import Home
from gen.document.parts import only
from gen.games.job import alarm, hacking, people, site_plan
from gen.games.job.address import Address, locate
from gen.games.job.building import Building, build
from gen.games.job.network import Device, Network, profile_of
from gen.games.job.profile import parse_profile
from gen.games.reference import public_rules
from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

HOMES = [
    Home("rooms.*", "place"),
    Home("areas.*", "place"),
    Home("staff.*", "person", at="room"),
    Home("chief", "person", at="room"),
    Home("devices.*", "device", at="room"),
    Home("goal", "thing", "text", at="room"),
]
_PRIZES = ("data", "thing", "person", "machine")
_PINS = 5
_NOBODY = {"name": "Nobody", "role": "so far as is known", "room": "street"}


def generate(roller: Roller, kind: str | None, size: str | None, security: str | None, skill: int) -> Data:
    address = locate(roller, roller.draw("tier", "job/tier"), kind, size, security)
    roller = roller.given(site=address.name, owner=address.owner)
    prize = roller.draw("prize", "job/prize")
    site = survey(roller, address, prize, skill)
    return {"title": address.name, "prize": {"title": prize["title"], "text": prize.text}, **site}


def prize_kind(prize: Entry) -> str:
    return next((kind for kind in _PRIZES if kind in prize.row.tags), "thing")


def survey(roller: Roller, address: Address, prize: Entry, skill: int) -> Data:
    kind = slug(address.kind.text)

    def local(path: str, table: str, *tags: str) -> Entry:
        return roller.draw(path, f"job/site/{kind}/{table}", f"job/site/any/{table}", prefer=tags)

    building = build(address.rooms, roller.stream("map.shape"))
    rows = {name: local(f"rooms.{name}", "room", f"{building.spaces[name].role}/untagged") for name in building.rooms()}
    rooms = _rooms(roller, building, rows)
    staff = [
        _staffer(roller.under(f"staff.{n}"), local(f"staff.{n}.role", "staff", f"{zone}/untagged"), building, zone)
        for n, zone in enumerate(("public", "staff", "secure"))
    ]
    guarded = alarm.guards(roller, address.tier, building.rooms("secure"))
    (vault,) = building.rooms("vault")
    labels = {name: f"{room['name']} ({name})" for name, room in rooms.items()}
    by_zone = {zone: building.rooms(zone) for zone in ("public", "staff", "secure")}
    cast = {f"{zone}_room": labels[roller.choose(f"cast.{zone}", ids)] for zone, ids in by_zone.items()}
    cast["vault"] = labels[vault]
    cast |= {"staffer": staff[1]["name"], "other_staffer": staff[0]["name"], "chief": guarded["chief"]["name"]}
    prize.given(**cast)
    network = Network(roller, building, rows)
    locks = [row.text for row in roller.given(vault=cast["vault"]).rows("job/lock")]
    network.install(
        _objective(roller, address, prize, vault),
        local("signature", "signature"),
        locks,
        staff[1]["room"],
        (address.rooms - 7) * 2 // 3 + 1,
    )
    third = roller.draw("third_way", "job/third-way")
    site: Data = {
        "name": address.name,
        "kind": address.kind.text,
        "owner": address.owner,
        "look": local("look", "look").text,
        "security": address.security,
        "skill": skill,
        "goal": {"text": prize["objective"], "room": vault, "finish": prize["finish"]},
        "rooms": rooms,
        "areas": {area: roller.text(f"areas.{area}", f"job/{area}") for area in ("street", "yard", "corridor")},
        "doors": _doors(roller, building, network),
        "third_way": {
            "name": third.text,
            "cost": third["cost"],
            "room": roller.choose("third_way.room", _roomy(building)),
        },
        "cover": local("cover", "cover").text,
        "staff": staff,
        **guarded,
        "cast": cast,
        "decoy": roller.text("decoy", "names/person"),
        **hacking.describe(roller, network, address.security, skill),
        **alarm.response(roller, address.tier, address.kind),
        "hazard": alarm.hazard_die(roller.given(**cast), kind, by_zone, labels),
        "legwork": {topic: source(roller, topic) for topic in ("place", "heat", "ice", "pins", "third_way")},
        "rules": people.rules(roller),
    }
    furniture = {name: row.texts("furniture") for name, row in rows.items()}
    return site | {"map": site_plan.draw_up(building, site, furniture, lambda name: roller.stream(f"map.{name}"))}


def source(roller: Roller, topic: str) -> Data:
    row = roller.draw(f"legwork.{topic}", "job/source")
    return {"who": row.text, "price": row["price"]}


def _roomy(building: Building) -> list[str]:
    rooms = building.rooms("secure")
    return sorted(rooms, key=lambda room: -len(building.spaces[room].floor))[:2]


def _rooms(roller: Roller, building: Building, rows: dict[str, Entry]) -> Data:
    rooms = {}
    for name, row in rows.items():
        details = row.texts("details") or [""]
        detail = roller.choose(f"rooms.{name}.text", range(len(details)))
        facts = {"zone": building.zone(name), "role": building.spaces[name].role, "text": details[detail]}
        rooms[name] = {"name": roller.edited(f"rooms.{name}.name", row.text), **facts}
    return rooms


def _staffer(roller: Roller, row: Entry, building: Building, zone: str) -> Data:
    room = roller.choose("room", [room for room in building.rooms() if building.zone(room) == zone])
    facts = {"role": row.text, "room": room, "doing": row["doing"], **people.bargain(row)}
    return people.person(roller) | facts | people.stats(roller, "staff")


def _objective(roller: Roller, address: Address, prize: Entry, vault: str) -> Device:
    profile = profile_of(roller.lookup("job/objective", prize_kind(prize)))
    ice = profile_of(address.tier, "objective").ice
    return Device("objective", prize["device"], profile._replace(ice=ice), vault, prize["does"])


def _doors(roller: Roller, building: Building, network: Network) -> list[Data]:
    letters = network.letters()
    locks = iter(letters[role] for role in network.devices if role.startswith("lock"))
    doors: list[Data] = []
    for door in building.doors:
        if door.lock != "open":
            doors.append({"between": list(door.between), "lock": door.lock})
        if door.lock == "electronic":
            doors[-1]["device"] = next(locks)
        elif door.lock == "mechanical":
            doors[-1]["pins"] = roller.stream(f"doors.{len(doors) - 1}.pins").shuffled(range(1, _PINS + 1))
    return doors


def players(data: Data) -> Data:
    return only(data, "title", "prize") | public_facts(data)


def public_facts(site: Data) -> Data:
    seen = [one for one in site["devices"].values() if one["zone"] in ("street", "public")]
    # By where they work, not by their place in the list, which a hand edit can change.
    staff = {site["rooms"].get(one["room"], {}).get("zone"): one for one in reversed(site["staff"])}
    front = only(staff["public"], "name", "role", "room") if "public" in staff else _NOBODY
    return {
        **only(site, "name", "kind", "owner", "look", "cover"),
        "rooms": {name: only(room, "name") for name, room in site["rooms"].items() if room["zone"] == "public"},
        "front": front,
        "seen": [_from_outside(one) for one in seen],
        "leads": {topic: source["who"] for topic, source in site["legwork"].items()},
        "terminals": sorted([staff.get("staff", site["staff"][1])["name"], site["decoy"]]),
        "rules": public_rules(site["rules"]),
        "map": site_plan.public_part(site["map"]),
    }


def _from_outside(device: Data) -> Data:
    """What a device does is not told if its data is hidden."""
    profile = parse_profile(device["code"])
    does = "" if "hidden" in profile.data else device["does"]
    return only(device, "name", "room") | {"does": does, "wireless": profile.wireless == "open"}


def names(data: Data) -> dict[str, str]:
    printed = {"title": "name", "goal": "prize", "heat": "response", "plan": "map"}
    printed |= {name: f"rooms.{name}" for name in data["rooms"]} | {
        f"room {name}": f"rooms.{name}" for name in data["rooms"]
    }
    printed |= dict.fromkeys(("devices", "links", "diagram"), "network") | {
        area: f"areas.{area}" for area in data["areas"]
    }
    for letter, device in data["devices"].items():
        printed |= dict.fromkeys((letter, f"devices.{letter}"), f"network.{device['role']}")
        printed |= dict.fromkeys((f"{letter} ice", f"devices.{letter}.ice"), f"ice.{device['role']}")
        if device["role"] == "signature":
            printed |= dict.fromkeys((letter, f"devices.{letter}"), "signature")
    return printed
