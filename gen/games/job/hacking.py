"""A site's network as the sheet shows it: each device with its ice and odds, and the routes."""

from gen.games.job import odds, routes
from gen.games.job.building import ZONES
from gen.games.job.network import Network
from gen.games.sheet import Data
from gen.maps.network import arrange
from gen.tables.roller import Roller

_SKILLS = range(4)


def describe(roller: Roller, network: Network, security: int, skill: int) -> Data:
    letter, wiring = network.letters(), network.as_data()
    devices = {letter[role]: _device(roller, network, role, security) for role in letter}
    nodes = {
        letter[role]: routes.Node(
            device.profile.security_at(security) + skill, device.profile.ice, _depth(network, role)
        )
        for role, device in network.devices.items()
        if role != "trap"
    }
    found = routes.best_routes(nodes, wiring["links"], letter["objective"])
    zones = [[name for name in devices if devices[name]["zone"] == zone] for zone in ZONES]
    return {
        "devices": devices,
        **wiring,
        "objective": letter["objective"],
        "routes": [_route(roller.under(f"routes.{n}"), route, nodes, devices) for n, route in enumerate(found)],
        "diagram": arrange(zones, wiring["links"], letter["edge"]),
    }


def _depth(network: Network, role: str) -> int | None:
    """Locks have no port, and a crew that has reached the secure zone is past needing a route."""
    depth = ZONES.index(network.zone(role))
    if role == "edge":
        return -1
    if role.startswith("lock") or depth > ZONES.index("staff"):
        return None
    return depth


def _device(roller: Roller, network: Network, role: str, security: int) -> Data:
    device = network.devices[role]
    rating, ice = device.profile.security_at(security), None
    if device.profile.ice:
        row = roller.draw(f"ice.{role}", f"job/ice/{device.profile.ice.kind}")
        ice = {**device.profile.ice._asdict(), "name": row.text, "effect": row["effect"]}
    return {
        "code": str(device.profile),
        "room": device.room,
        "zone": network.zone(role),
        "role": role,
        "name": device.name,
        "does": device.does,
        "note": device.note,
        "security": rating,
        "ice": ice,
        "odds": [
            {"p_success": str(odds.p_success(rating + skill)), "mean_turns": str(odds.mean_turns(rating + skill))}
            for skill in _SKILLS
        ],
    }


def _route(roller: Roller, route: routes.Route, nodes: dict[str, routes.Node], devices: Data) -> Data:
    entry = devices[route.devices[0]]
    weakest, improved = routes.best_exploit(route, nodes)
    return {
        "devices": route.devices,
        "mean_turns": str(route.mean_turns),
        "p_ice": str(route.p_ice),
        "start": "internet" if entry["role"] == "edge" else entry["zone"],
        "exploit": {
            "device": weakest,
            "text": roller.text("exploit", "job/exploit"),
            "mean_turns": str(improved.mean_turns),
            "p_ice": str(improved.p_ice),
        },
    }
