"""What the players may know of a site."""

from gen.games.job.approaches import TIMETABLED
from gen.games.job.model import Device, Site
from gen.games.job.profile import parse_profile
from gen.games.reference import public_rules
from gen.games.stored import Data, saved
from gen.maps.buildings.views import defenders_plan, public_plan


def public_facts(site: Site) -> Data:
    seen = [one for one in site.devices.values() if one.zone in ("street", "public")]
    # By where they work, not by their place in the list, which a hand edit can change.
    staff = {site.rooms[who.room].zone: who for who in reversed(site.staff) if who.room in site.rooms}
    front = staff.get("public")
    inside = site.shape == "siege"
    known = {key: place for key, place in site.everywhere.items() if inside or place.zone in ("street", "public")}
    return {
        **{name: getattr(site, name) for name in ("name", "kind", "noun", "form", "owner", "look")},
        "cover": "" if site.shape in TIMETABLED else site.cover,
        "rooms": {key: {"name": room.name} for key, room in known.items() if key in site.rooms},
        "places": {key: {"name": one.name, "label": one.label} for key, one in known.items() if key in site.places},
        "front": {name: getattr(front, name) for name in _NOBODY} if front else _NOBODY,
        "seen": [_from_outside(one) for one in seen],
        "leads": {topic: source.who for topic, source in site.legwork.items()},
        "terminals": sorted([*(who.name for who in [staff.get("staff"), *site.staff[1:2]][:1] if who), site.decoy]),
        "rules": public_rules([*map(saved, site.rules)]),
        "map": (defenders_plan if inside else public_plan)(site.map),
    }


_NOBODY = {"name": "Nobody", "role": "so far as is known", "room": "street"}


def _from_outside(device: Device) -> Data:
    """What a device does is not told if its data is hidden. What is behind a lock is not told either."""
    profile = parse_profile(device.code)
    does = "" if "hidden" in profile.data or device.role.startswith("lock") else device.does
    return {"name": device.name, "room": device.room, "does": does, "wireless": profile.wireless == "open"}
