"""The Everling sheet: an evening's outing along one line of the city."""

from gen.document.identities import Home
from gen.document.parts import only
from gen.errors import UserError
from gen.games.everling import districts, hyres, places, race
from gen.games.everling.districts import District
from gen.games.reference import printed_rules, public_rules
from gen.games.sheet import Data
from gen.tables.roller import Roller

HOMES = [
    Home("stops.*.place", "place"),
    Home("branch.place", "place"),
    Home("stops.*.ghost", "person", "id"),
    Home("race", "faction", "crew"),
]
_PLACES_IN_ONE_DISTRICT = 4
_EXPLOITS = 3


def generate(roller: Roller, stops: int | None, district: str | None) -> Data:
    if stops and district is not None:
        raise UserError("--district keeps to one district, so it cannot go with --stops.")
    marks = places.landmarks(roller)
    if district is None:
        route = districts.route(stops or roller.roll("route.stops", "d3+4"), list(marks), roller.stream("route"))
    else:
        route = [districts.parse_district(district)] * _PLACES_IN_ONE_DISTRICT
    start = hyres.first_hyre(len(route))
    line = [
        _stop(roller.under(f"stops.{n}"), where, n + 1, start + n, needed=n in (0, len(route) - 1))
        for n, where in enumerate(route)
    ]
    branch = _branch(roller, route, line[-1]) if district is None else None
    for index, (stop, where) in enumerate(zip(line, route, strict=True)):
        own = roller.under(f"stops.{index}")
        if where in marks and where not in route[:index]:
            stop["landmark"] = places.landmark_today(own, marks[where])
        _people(own, stop, line)
    shortcut = roller.draw("shortcut", "everling/shortcut")
    hook = _hook(roller, line, start)
    return {
        "title": hook.pop("title"),
        "hook": hook,
        "start": start,
        "district": None if district is None else _surroundings(route[0]),
        "stops": line,
        "branch": branch,
        "shortcut": {"text": shortcut.text, "cost": shortcut["cost"], "from": 1 + (len(line) > 4), "to": len(line) - 1},
        "concert": _concert(roller, line),
        "race": _race(roller, line),
        "exploits": [_exploit(roller, index, line) for index in range(_EXPLOITS)],
        "notables": [
            _elsewhere(roller.under(f"notables.{n}"), line[:-1]).text("text", "everling/notable") for n in range(2)
        ],
        "city": places.city(roller),
        "rules": printed_rules(roller, "everling/rule"),
        "words": printed_rules(roller, "everling/word"),
    }


def _label(stop: Data) -> str:
    return f"{stop['place']['name']} ({stop['label']})"


def _stop(roller: Roller, district: District, number: int, hyre: int, *, needed: bool) -> Data:
    name, rank = (roller.draw("ghost.id", "everling/id"), roller.roll("ghost.popularity", f"d{hyres.POPULATION}"))
    ghost = {
        "id": roller.edited("ghost.id", name.text),
        "said": name["said"],
        "avatar": roller.text("ghost.avatar", "everling/avatar"),
        "popularity": rank,
        "day": hyres.day(rank, roller.stream("ghost.day"), hyre * needed),
        **dict.fromkeys(("role", "doing", "wants", "offers"), ""),
    }
    facts: Data = {"place": places.place(roller, district), "landmark": None, "ghost": ghost, "clues": []}
    return {"number": number, "label": str(number), "hyre": hyre, **places.about(district), **facts}


def _branch(roller: Roller, route: list[District], last: Data) -> Data:
    """The line ends in a fork, so that the players' map does not show where the trail leads."""
    right = roller.choose("branch.letter", "ab")
    last["label"], label = (f"{last['number']}{letter}" for letter in (right, "ab".replace(right, "")))
    where = districts.branch(route)
    return {"label": label, **places.about(where), "place": places.place(roller.under("branch"), where, touches=0)}


def _elsewhere(roller: Roller, others: list[Data]) -> Roller:
    other = others[roller.choose("elsewhere", range(len(others)))]
    return roller.given(other_place=_label(other), other_ghost=f"{other['ghost']['id']} ({other['number']})")


def _people(roller: Roller, stop: Data, line: list[Data]) -> None:
    """The last ghost is the one being looked for: nobody else speaks of them, and the hook says what they do."""
    last = stop is line[-1]
    # Errands lead on down the line where they can, since going back costs time.
    roller = _elsewhere(roller, line[stop["number"] : -1][:2] or [other for other in line[-3:-1] if other is not stop])
    if not last:
        habit = roller.draw("ghost.doing", f"everling/ghost/{roller.choose('ghost.kind', stop['characters'])}")
        stop["ghost"] |= {"doing": habit.text, "wants": habit["wants"], "offers": habit["offers"]}
    kind = roller.choose("trouble.kind", stop["characters"])
    about = not last and stop["ghost"]["day"][stop["hyre"] - 1]
    victim = stop["ghost"]["id"] if about else "a passer-by"
    trouble = roller.given(ghost=victim).draw("trouble", f"everling/trouble/{kind}")
    stop["trouble"] = {"text": trouble.text, "choice": trouble["choice"]}


def _hook(roller: Roller, line: list[Data], start: int) -> Data:
    cast = {"patron": line[0], "witness": line[1], "rival": line[-2], "target": line[-1]}
    where = {"first": line[0], "middle": line[(len(line) - 1) // 2], "rival": line[-2], "last": line[-1]}
    for role, stop in cast.items():
        stop["ghost"]["role"] = role
    names = {role: stop["ghost"]["id"] for role, stop in cast.items()}
    row = roller.given(**names, **{f"{name}_place": _label(stop) for name, stop in where.items()}).draw(
        "hook", "everling/hook"
    )
    line[-1]["ghost"] |= {name: row[name] for name in ("doing", "wants", "offers")}
    clues, steps = row.texts("clues"), row.texts("steps")
    for index, clue in enumerate(clues):
        line[(index + 1) * (len(line) - 1) // len(clues) - 1 if index else 0]["clues"].append(clue)
    return {
        **{name: row[name] for name in ("title", "text", "reward", "secret", "finale")},
        **{name: row[name] for name in ("hidden", "briefing", "confession")},
        "options": row.texts("options"),
        "steps": [
            {"hyre": hyre, "text": text} for hyre, text in zip(hyres.deadlines(start, len(steps)), steps, strict=True)
        ],
    }


def _surroundings(district: District) -> Data:
    return places.about(district) | {"neighbours": [places.about(other) for other in districts.neighbours(district)]}


def _concert(roller: Roller, line: list[Data]) -> Data:
    stop = line[roller.choose("concert.stop", range(1, len(line) - 1))]
    benefactor = min((one["ghost"] for one in line[:-1]), key=lambda ghost: ghost["popularity"])["id"]
    row = roller.given(benefactor=benefactor).draw("concert", "everling/concert")
    facts = {"stop": stop["number"], "hyre": stop["hyre"] + 1, "benefactor": benefactor}
    return (
        {name: row[name] for name in ("title", "text", "snag")} | facts | hyres.budget(roller.stream("concert.budget"))
    )


def _race(roller: Roller, line: list[Data]) -> Data:
    crew = roller.draw("race.crew", "everling/crew")
    return {
        "crew": crew.text,
        **{name: crew[name] for name in ("armband", "nature", "quirk")},
        "ambitious": "ambitious" in crew.row.tags,
        "stop": roller.choose("race.stop", range(1, len(line) - 1)),
        "legs": [roller.text(f"race.legs.{leg}", "everling/leg") for leg in range(race.LEGS)],
        "riders": race.RIDERS,
        "p_qualify": [str(race.p_qualify(bonus)) for bonus in (0, 1)],
    }


def _exploit(roller: Roller, index: int, line: list[Data]) -> Data:
    row = roller.draw(f"exploits.{index}", "everling/exploit")
    known_by = line[index * (len(line) - 1) // _EXPLOITS]
    return {"name": row.text, "effect": row["effect"], "risk": row["risk"], "stop": known_by["number"]}


def _signposted(stop: Data) -> Data:
    return only(stop, "label", "district", "at", "characters") | {"place": only(stop["place"], "name", "text")}


def players(data: Data) -> Data:
    ends = sorted(filter(None, (data["stops"][-1], data["branch"])), key=lambda stop: stop["label"])
    return {
        **only(data, "title", "start", "district", "city"),
        "hook": only(data["hook"], "text", "reward"),
        "patron": only(data["stops"][0]["ghost"], "id", "said", "avatar"),
        "stops": [*map(_signposted, data["stops"][:-1]), _signposted(ends[0])],
        "branch": _signposted(ends[1]) if data["branch"] else None,
        "concert": only(data["concert"], "title", "stop", "hyre", "length"),
        "race": only(data["race"], "crew", "stop"),
        "rules": public_rules(data["rules"]),
        "words": public_rules(data["words"]),
    }


def names(data: Data) -> dict[str, str]:
    printed = {"title": "hook", "crew": "race.crew"} | ({data["branch"]["label"]: "branch"} if data["branch"] else {})
    for index, stop in enumerate(data["stops"]):
        printed |= dict.fromkeys((stop["label"], f"stop {stop['label']}"), f"stops.{index}")
        printed[stop["ghost"]["id"]] = f"stops.{index}.ghost"
    return printed
