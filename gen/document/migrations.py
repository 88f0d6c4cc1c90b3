"""Older formats to the present one: a function for each step, on plain dicts.

What is here describes files that have been released, so it does not follow the generators when they change.
"""

import re
from collections.abc import Iterator
from typing import Any

from gen import marks
from gen.data import Data
from gen.document import texts
from gen.document.identities import Home, Ids
from gen.document.mentions import short_forms, with_names_found
from gen.document.model import fingerprint, seal_of
from gen.document.parts import get, matching, put, texts_by_holder
from gen.document.rewording import with_secrets_inferred

_FORMAT_1 = {"format": 1, "version": "", "sheet": "", "seed": "", "options": {}, "code": "", "command": "", "data": {}}
_FORMAT_1 |= {"credits": [], "public": {}, "definition": {}, "generated": "", "rerolls": {}, "edits": {}}
_FORMAT_1 |= {"origins": [], "spent": []}
NEW_IN_2 = ("marks", "rolled_texts", "last_ids", "picks", "pick_attempt", "set_aside", "undo_steps")
_KEYS = re.compile(r"(^|\.)(map\.|(kind|room|between|meets|to|hp|damage|armour)$)")
_ON_A_FLOOR = [
    Home("cells.*", "place"),
    Home("", "place"),
    Home("premise", "fact"),
    *(Home(pattern, "person") for pattern in ("premise.people.*", "cells.*.denizen", "encounters.*")),
    *(Home(pattern, "thing") for pattern in ("premise.thing", "cells.*.file", "cells.*.item", "cells.*.second_item")),
    Home("cells.*.notes.*", "thing", only=("card", "exit_key")),
]
# Release 1 kept these rules in its template.
_FLOOR_WORDING = {
    "late": "Too late, two ticks after that or once the crew leaves",
    "files": "Whoever is helped knows, and so does anyone who ransacks {room} (two ticks).",
}
_AT_A_SITE = [
    *(Home(pattern, "place") for pattern in ("", "rooms.*", "places.*")),
    *(Home(pattern, "person") for pattern in ("staff.*", "chief", "guards")),
    Home("goal", "thing"),
    Home("devices.*", "device"),
]
# Every site had these, each with its name, its zone and where its text is kept.
_SITE_PLACES = {
    "street": ("Street", "street", "street"),
    "yard": ("Yard", "street", "yard"),
    "staff corridor": ("Staff corridor", "staff", "corridor"),
    "secure corridor": ("Secure corridor", "secure", ""),
    "staff link": ("Side passage", "staff", ""),
}
_ON_OTHER_SHEETS = {
    "everling": [
        *(Home(pattern, "place") for pattern in ("stops.*.place", "branch.place")),
        Home("stops.*.ghost", "person", "id", key="entity"),
    ],
    "empire": [Home("places.*", "place"), Home("cast.*", "person"), Home("prophets.*", "person")],
    "court": [Home("cast.*", "person")],
    "mechs": [Home("rivals.*", "person", "pilot")],
    "cloak": [Home("personages.*", "person")],
    "crew": [Home("operatives.*", "person", "handle")],
}
_STAIRS = "Stairs only go down, and the transfer can go wrong. Each floor’s d6 is rolled already."


def to_format_2(saved: Data) -> Data:
    as_written = {name: saved.get(name, empty) for name, empty in _FORMAT_1.items()}
    sealed = fingerprint(as_written | {"written": "", "previous": {}, "unknown": {}}) == saved.get("written")
    # A key that a user added makes way for ours.
    new = {f"my_{name}" if name in NEW_IN_2 else name: value for name, value in saved.items()}
    own = set(as_written["edits"].values()) | (set() if sealed else _not_from_a_row(as_written))
    data = texts.finish(saved["data"]).data
    _mark_secrets(data, as_written["public"], own, sealed=sealed)
    ids = Ids()
    if not as_written["definition"] and saved["sheet"] in ("floor", "dungeon"):
        data = _with_entities(data, saved["sheet"], ids)
    elif not as_written["definition"] and saved["sheet"] in ("site", "job"):
        data = _heist_with_entities(data, saved["sheet"], ids)
    elif not as_written["definition"]:
        data = _with_names(data, _ON_OTHER_SHEETS.get(saved["sheet"], []), ids)
    new |= texts.finish(data, own)._asdict() | {"format": 2, "last_ids": ids.last}
    if fingerprint(saved["data"]) == saved.get("generated"):
        new["generated"] = fingerprint(new["data"])
    if isinstance(get(saved, "previous.data"), dict):
        new |= {"previous": to_format_2(saved["previous"] | {"previous": {}}), "undo_steps": [[]]}
    return new | {"written": seal_of(new)} if sealed else new


def _not_from_a_row(saved: Data) -> set[str]:
    """Format 1 did not record which texts were typed in by hand. These are the ones that may have been."""
    rows = texts_by_holder([origin.get("row") for origin in saved["origins"]])
    known = {text for found in rows.values() for text in found}
    shapes = [re.split(r"\$\{[^}]*\}", text) for text in known if "${" in text]
    filled = re.compile("|".join(".{1,40}".join(map(re.escape, runs)) for runs in shapes if len("".join(runs)) > 8))
    held = texts_by_holder(saved["data"])
    # Keys and counted names, such as "ducts", "Ducts" and "4 Bugs", are made by the generator and stand in no row.
    keys = {text.casefold() for where, found in held.items() if _KEYS.search(where) for text in found}
    present = {text for found in held.values() for text in found if text.casefold() not in keys}
    return {text for text in present - known if not filled.fullmatch(text) and not re.fullmatch(r"\d+ \w+s", text)}


def _mark_secrets(data: Data, public: Data, own: set[str], *, sealed: bool) -> None:
    """`public` went by position, so in a list that was edited by hand it may point at the wrong item."""
    by_list: dict[str, list[str]] = {}
    for path, shown in public.items():
        by_list.setdefault(path if sealed else re.sub(r"(?<=\.)\d+(?=\.|$)", "*", path), []).append(shown)
    for pattern, wordings in by_list.items():
        for path, text in _texts_at(data, pattern):
            fits = [marked for shown in wordings if (marked := with_secrets_inferred(text, shown))]
            if fits and (sealed or text in own or path in public):
                put(data, path, max(fits, key=lambda marked: len(marks.withheld(marked))))
            elif sealed or text in own:
                put(data, path, marks.as_secret(text))


def _texts_at(data: Data, pattern: str) -> Iterator[tuple[str, str]]:
    return ((path, text) for path, text in matching(data, pattern) if isinstance(text, str))


def _with_names(data: Data, homes: list[Home], ids: Ids) -> Data:
    """What a player wrote in a game of cloak is left as it is."""
    ids.give(data, homes)
    found = [
        (home, path, one) for home in homes for path, one in home.found_in(data) if isinstance(one.get(home.name), str)
    ]
    names = {one[home.name]: one[home.key] for home, _, one in found}
    first_names = {one["name"].partition(" ")[0]: one["id"] for home, _, one in found if home.pattern == "prophets.*"}
    marked = dict(with_names_found(data, first_names | names))
    for home, path, one in found:
        put(marked, f"{path}.{home.name}", one[home.name])
    return marked | {name: data[name] for name in ("game", "city", "rules", "words") if name in data}


def _with_entities(data: Data, sheet: str, ids: Ids) -> Data:
    if sheet == "floor":
        return _floor_with_entities(data, ids)
    for path, floor in matching(data, "floors.*"):
        if isinstance(floor, dict):
            put(data, path, _floor_with_entities(floor, ids))
    data.setdefault("stairs", _STAIRS)
    ids.give(data, [Home("thread", "fact"), Home("archive", "place"), Home("files.*", "thing")])
    return data


def _floor_with_entities(floor: Data, ids: Ids) -> Data:
    ids.give(floor, _ON_A_FLOOR)
    room = str(get(floor, "premise.thing.room"))
    floor.setdefault("wording", {name: text.replace("{room}", room) for name, text in _FLOOR_WORDING.items()})
    if isinstance(floor.get("reference"), dict):
        floor["reference"].setdefault("hostility", "The hostile attack unless promised what they want.")
    people = {str(who.get("name")): who["id"] for _, who in Home("premise.people.*", "person").found_in(floor)}
    rooms = Home("cells.*", "place", only=("room", "stairwell", "corridor", "unlit", "peepholes", "closet"))
    names = short_forms(people) | {path[-2:]: cell["id"] for path, cell in rooms.found_in(floor)}
    # A person called Random is not the Random source, so a name is looked for only where that premise wrote.
    story: dict[str, Any] = {name: floor[name] for name in ("title", "premise", "encounters") if name in floor}
    labels = {name: entity for name, entity in names.items() if entity not in people.values()}
    return dict(with_names_found(floor, labels) | with_names_found(story, names))


def _heist_with_entities(data: Data, sheet: str, ids: Ids) -> Data:
    site = data if sheet == "site" else data.get("site")
    named = [Home(pattern, "person") for pattern in ("patron", "marked.hunter", "marked.informer")]
    ids.give(data, [*named, Home("mission", "fact"), Home("twist", "fact")])
    if isinstance(pay := data.get("pay"), dict) or data.get("resale"):
        data.setdefault("quoted", [pay.get("offered"), pay.get("fixer_cut")] if pay else [data["resale"], 0])
    names: dict[str, str] = {}
    if isinstance(site, dict):
        site.setdefault("owner_id", ids.new("faction"))
        site.setdefault("places", {key: _old_place(key, *facts) for key, facts in _SITE_PLACES.items()})
        if isinstance(heat := get(site, "city.heat"), int) and isinstance(site.get("heat"), int):
            site["city"].setdefault("shift", heat - site["heat"])
        if isinstance(site.get("doors"), list):
            site["doors"].append({"between": ["staff corridor", "staff link"], "lock": "none", "kind": "arch"})
        ids.give(site, _AT_A_SITE)
        named += [Home(pattern, "person").under("" if sheet == "site" else "site") for pattern in ("staff.*", "chief")]
        names = {f"{one.get('name')} ({path[6:]})": one["id"] for path, one in Home("rooms.*", "").found_in(site)}
        names |= {str(site.get("name")): site["id"], str(site.get("owner")): site["owner_id"]}
        names |= {str(goal.get("text")): goal["id"] for _, goal in Home("goal", "").found_in(site)}
    names |= {who["name"]: who["id"] for home in named for _, who in home.found_in(data) if "name" in who}
    own_names = {path: get(data, path) for path in ("owner", "goal.text", "site.owner", "site.goal.text")}
    data = dict(with_names_found(data, names))
    for path, name in own_names.items():
        if isinstance(name, str):
            put(data, path, name)
    return data


def _old_place(key: str, name: str, zone: str, area: str) -> Data:
    return {"name": name, "zone": zone, "role": "corridor" if " " in key else key, "area": area}
