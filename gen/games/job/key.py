"""A site's key: an entry for each place, with everything that is in it."""

import re
from collections.abc import Iterator
from fractions import Fraction

from gen.games.job import odds
from gen.games.job.listing import opens
from gen.games.job.model import Clue, Device, Guards, Opening, Person, Room, Site, Thing
from gen.games.job.people import allegiance, stats
from gen.games.pages import Block, Line
from gen.text import capitalised, listed, percent, sentence

PASSAGES = 99  # In place of a storey's number, so that they come last.


def label_of(site: Site, key: str) -> str:
    """As the plan has it. Format 1 gave its passages no numbers."""
    place = site.everywhere.get(key)
    return (place.label if place else "") or key


def named(site: Site, key: str) -> str:
    place, label = site.everywhere.get(key), label_of(site, key)
    if not place:
        return key
    return f"{place.name} ({label})" if place.label or key in site.rooms else f"the {place.name.lower()}"


def entries(site: Site, *, with_exits: bool, passages_last: bool) -> dict[int, list[Block]]:
    """By storey. Where there is no plan to see, each says where it leads."""
    storeys: dict[int, list[Block]] = {}
    in_order = sorted(site.places.items(), key=lambda item: (item[1].label.isalpha(), item[1].label.zfill(3)))
    for key, place in [*site.rooms.items(), *in_order]:
        lines = [*_contents(site, key), *([_exits(site, key)] if with_exits else ())]
        seen = f"Hazard ({place.hazard.turns}): {place.text}" if is_its_hazard(place) and place.hazard else place.text
        text = " ".join(
            filter(None, (site.areas.get(place.area, ""), place.scene, seen, *_in_passing(site, key, place)))
        )
        zone = "" if place.zone == "street" or place.zone in place.name.lower() else f"({place.zone}) "
        first = Line(zone + text, place.name + ("" if zone else "."), place.label or (key if key in site.rooms else ""))
        number = PASSAGES if passages_last and key in site.places else min(place.storeys, default=1)
        storeys.setdefault(number, []).append(Block([first, *lines], anchor=key))
    return dict(sorted(storeys.items()))


def is_its_hazard(place: Room) -> bool:
    return bool(place.hazard and place.hazard.text == place.text)


def person_line(site: Site, who: Person) -> Line:
    words = f"**{who.name}**, {who.role or 'head guard'} ({stats(who)}, {allegiance(who)})"
    words = sentence(", ".join(filter(None, (words, who.doing))))
    knows = ["Knows where the objective is."] if site.form and who is site.staff[-1] and site.shape != "siege" else []
    return Line(
        " ".join([words, *_bargain(who.wants, who.offers), *knows, *_carried(site, who), *_borrows(site, who)]),
        style="bullet",
    )


def _borrows(site: Site, who: Person) -> list[str]:
    """Whoever the clock has opening the vault needs a key to it."""
    opening = re.compile(rf"{re.escape(who.name)}[^.]* (opens|unlocks) {re.escape(named(site, site.goal.room))}")
    has_key = any((it.carried_by, it.opens) == (who.id, "vault") for it in (*site.keys, *site.things))
    needs_key = not has_key and any(opening.search(step.text) for step in site.clock)
    return ["May sign out the vault key."] if needs_key else []


def patrol_line(site: Site) -> Line:
    guards = site.guards
    walk = "–".join(label_of(site, key) for key in site.patrol)
    walk = f"walk {walk}, a place a turn" if walk else "patrol the secure corridor"
    if guards.count == 1:
        walk = walk.replace(" ", "s ", 1)
    words = f"**{guards.count} guard{'s' if guards.count > 1 else ''}** ({stats(guards)}) {walk}."
    first = f"The first met is {guards.doing}."
    return Line(" ".join([words, first, *_bargain(guards.wants, guards.offers), *_carried(site, guards)]), "Patrol:")


def _bargain(wants: str, offers: str) -> list[str]:
    said = "; ".join(f"{verb} {what}" for verb, what in (("wants", wants), ("offers", offers)) if what)
    return [sentence(said)] if said else []


def _carried(site: Site, who: Person | Guards) -> Iterator[str]:
    for it in (one for one in (*site.keys, *site.things) if one.carried_by == who.id):
        if it.name in who.offers:
            yield " ".join(
                filter(None, (f"**{capitalised(it.name)}**{_use(site, it)}{'.' if it.opens else ':'}", it.text))
            )
        else:
            yield f"Has the **{it.name}**{_use(site, it)}. {it.text}".strip()


def _use(site: Site, it: Thing) -> str:
    doors = [door for door in site.doors if opens(it, door, site)]
    if it.opens == "goal":
        return f", which does instead of hacking **{site.objective}**"
    if it.opens == "mechanical":
        return ", for all pinned locks but the vault’s"
    letters = listed(f"**{door.device}**" for door in doors if door.device)
    if it.opens == "vault":
        return f", for the doors of {label_of(site, site.goal.room)}"
    return f", for {letters}" if doors else ""


def _in_passing(site: Site, key: str, place: Room) -> Iterator[str]:
    if place.storeys[1:]:
        names = {storey["number"]: storey["name"] for storey in site.map.get("storeys", ())}
        levels = sorted(
            place.storeys, key=lambda n: next(one["level"] for one in site.map["storeys"] if one["number"] == n)
        )
        yield f"{names[levels[0]]} to {names[levels[-1]].lower()}."
    if key in site.cameras:
        yield "**Camera.**"
    if guests := [f"**{who.name}**" for who in site.people if (who.room, who.source) == (key, "guest")]:
        yield f"Guest{'s' if guests[1:] else ''}: {listed(guests)}."
    yield from _ways_from(site, key)


def _contents(site: Site, key: str) -> Iterator[Line]:
    if key == site.goal.room:
        goal = site.goal
        then = f"; then {goal.turns}\xa0turn{'s' if goal.turns > 1 else ''} by hand" if goal.turns else ""
        yield Line(
            f"**{capitalised(goal.text)}**, behind **{site.objective}**{then}. {goal.finish}",
            "Objective:",
            style="bullet",
        )
    if (hazard := site.everywhere[key].hazard) and not is_its_hazard(site.everywhere[key]):
        yield Line(hazard.text, f"Hazard ({hazard.turns}):", style="bullet")
    here = [who for who in site.everyone if who.room == key]
    yield from (person_line(site, who) for who in here if who.source != "guest")
    yield from (
        Line(_about(site, clue) + clue.text, "Clue:", style="bullet") for clue in site.clues if clue.room == key
    )
    for it in (one for one in (*site.things, *site.keys) if one.room == key):
        yield Line(f"**{capitalised(it.name)}**{_use(site, it)}. {it.text}".strip(), style="bullet")
    yield from (_device_line(site, letter, one) for letter, one in site.devices.items() if one.room == key)


def _ways_from(site: Site, key: str) -> list[str]:
    ways = [
        f"Lock to {label_of(site, door.between[1])}: pins\xa0{'-'.join(map(str, door.pins))}."
        for door in site.doors
        if door.pins and door.between[0] == key
    ]
    return ways + [
        _crawl(site, key, one) for one in site.crawls if key == one.room or (one.kind, one.start) == ("duct", key)
    ]


def _about(site: Site, clue: Clue) -> str:
    """Whom it is about, where its words do not say and the room has others."""
    names = [one.name for one in site.people if one.id == clue.about and one.name not in clue.text]
    return f"({names[0]}) " if names else ""


def _crawl(site: Site, key: str, opening: Opening) -> str:
    if opening.kind != "duct":
        return f"Way in: the {opening.name.lower()}."
    if key == opening.start:
        return f"Crawl to {label_of(site, opening.room)}, by the {opening.name.lower()}: {opening.cost}"
    return f"Crawl to {label_of(site, opening.start)}."


def _device_line(site: Site, letter: str, device: Device) -> Line:
    target = device.security + site.skill
    chance = "exploit only" if device.role == "edge" else f"{percent(odds.p_success(target))}"
    does = device.does[:1].lower() + device.does[1:] if not device.does[1:2].isupper() else device.does
    # Format 1 has to print what it did. Now the part that such a device plays is enough.
    also = "" if site.form and device.role in ("terminal", "trap", "edge") else f"; {does}"
    if device.role == "terminal":
        where = f"shows that the objective is in {label_of(site, site.goal.room)}"
        shows = "shows which way each wave has come in" if site.shape == "siege" else where
        does = f"{site.staff[:2][-1].name}’s{also}; {shows}"
    elif device.role == "edge":
        does = f"faces the internet{also}"
    elif device.role == "cameras":
        does = f"{does} ({', '.join(label_of(site, key) for key in site.cameras)})"
    elif device.role == "trap":
        does = f"listed for {site.decoy}, who is made up{also}"
    return Line(f"{chance}: {does.rstrip('.')}.", device.name, letter, device.code, "device")


def _exits(site: Site, key: str) -> Line:
    exits = [
        label_of(site, other) + (f" (lock {door.device})" if door.device else " (pinned)" if door.pins else "")
        for door in site.doors
        for other in door.between
        if key in door.between and other != key
    ]
    return Line(f"Leads to {', '.join(dict.fromkeys(exits))}.", style="note")


def turns(mean: str | Fraction) -> str:
    return f"{float(Fraction(mean)):.1f}"
