"""What follows from a site's devices and links: their ice and odds, and the routes to the objective."""

from gen.games.job import odds, people, routes
from gen.games.job.model import Device, Exploit, Ice, Odds, Route, Site
from gen.games.job.profile import parse_profile
from gen.games.job.work import Work
from gen.maps.buildings.uses import ZONES
from gen.maps.paths import neighbours
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import listed

_SKILLS = range(4)
ROUTER = "edge"


def standard_ice(roller: Roller, role: str) -> Entry | None:
    """A router, a bottleneck and a trap always behave in one way."""
    roller = roller.given(wound=people.wound(roller))
    return next((row for row in roller.rows("job/ice/standard") if row["role"] == role), None)


def finish_device(work: Work, device: Device) -> None:
    device.zone, device.needs_exploit = work.site.everywhere[device.room].zone, device.role == ROUTER
    device.security = parse_profile(device.code).security_at(work.site.security)
    device.odds = [
        Odds(p_success=str(odds.p_success(target)), mean_turns=str(odds.mean_turns(target)))
        for target in (device.security + skill for skill in _SKILLS)
    ]
    give_ice(work, device)


def give_ice(work: Work, device: Device) -> None:
    work.roller.forget(path := f"ice.{device.role}")
    device.ice = None
    if ice := parse_profile(device.code).ice:
        row = standard_ice(work.roller, device.role) or work.named.draw(path, f"job/ice/{ice.kind}")
        device.ice = Ice(kind=ice.kind, rating=ice.rating, name=row.text, effect=row["effect"])


def find_routes(work: Work) -> None:
    """A route that was there before keeps the words for its exploit."""
    site = work.site
    profiles = {letter: parse_profile(device.code) for letter, device in site.devices.items()}
    site.radio = [link for link in site.links if all(profiles[end].wireless == "open" for end in link)]
    nodes = {
        letter: routes.Node(device.security + site.skill, profiles[letter].ice, _depth(site, device))
        for letter, device in site.devices.items()
        if device.role != "trap"
    }
    said = {route.devices[0]: route.exploit.text for route in site.routes}
    site.routes = []
    for index, route in enumerate(routes.best_routes(nodes, site.links, site.objective)):
        entry = site.devices[route.devices[0]]
        shut = next((letter for letter in route.devices if site.devices[letter].role == ROUTER), "")
        weakest, improved = routes.best_exploit(route, nodes, shut)
        text = said.get(route.devices[0]) or exploit_text(work, index)
        site.routes.append(
            Route(
                devices=route.devices,
                mean_turns=str(route.mean_turns),
                p_ice=str(route.p_ice),
                start="internet" if entry.role == ROUTER else entry.zone,
                exploit=Exploit(
                    device=weakest, text=text, mean_turns=str(improved.mean_turns), p_ice=str(improved.p_ice)
                ),
                needs_exploit=bool(shut),
            )
        )


def say_what_routes_do(site: Site) -> None:
    near, vault = neighbours(site.links), site.goal.room
    for route in site.routes:
        reached = dict.fromkeys(other for letter in route.devices for other in (letter, *near.get(letter, ())))
        locks = [letter for letter, _ in site.with_role("lock") if letter in reached]
        extras = [f"lock{'s' if locks[1:] else ''} {', '.join(locks)}"] if locks else []
        extras += ["the cameras" for letter, _ in site.with_role("cameras") if letter in reached]
        route.achieves = f"Opens {site.objective}" + (f"; reaches {listed(extras)}." if extras else ".")
        shut = [
            door.device for door in site.doors if door.device and vault in door.between and door.device not in reached
        ]
        route.left = f"By hand: {f'{listed(shut)}, and ' if shut else ''}the finish."


def exploit_text(work: Work, index: int) -> str:
    return work.named.draw(f"routes.{index}.exploit", "job/exploit").text


def _depth(site: Site, device: Device) -> int | None:
    """Locks have no port, and only an island is worth walking into the secure zone for."""
    if device.role == ROUTER:
        return -1
    depth = ZONES.index(device.zone)
    deepest = ZONES.index("secure" if site.network == "island" else "staff")
    return None if device.role.startswith("lock") or depth > deepest else depth
