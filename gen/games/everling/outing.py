"""The Everling sheet: an evening's outing on a few lines of the city."""

from itertools import combinations

from gen.document.parts import only
from gen.errors import UserError
from gen.games.drafting import Draft
from gen.games.everling import districts, hyres, listing, model, network, places, shows, story
from gen.games.everling.model import Exploit, Ghost, Location, Outing, Shortcut, Stop, Surroundings, Trouble, read
from gen.games.reference import public_rules, typed_rules
from gen.games.stored import Data, saved
from gen.tables.roller import Roller, within

HOMES, MODEL, world = model.HOMES, Outing, listing.world
_STOPS_IN_ONE_DISTRICT, _TROUBLES, _EXPLOITS, _NOTABLES = 5, 2, 2, 1
_USUAL_STOPS = (6, 6, 7)  # With five, the clues are too close together.
_THE_HOOKS = ("hook", "shape", "things", "purse", "start", "links", "others")


def build(draft: Draft, stops: int | None, district: str | None, shape: str | None) -> Outing:
    if stops and district is not None:
        raise UserError("--district keeps to one district, so it cannot go with --stops.")
    roller, outing = draft.roller, read(draft.root)
    hook = roller.held("hook")
    # A district from format 1 has too few places for three clues.
    if draft.due("route") or (_wants_hook(draft, outing) and len(outing.stops) < _STOPS_IN_ONE_DISTRICT):
        hook, shape = (None, shape) if _wants_hook(draft, outing) else (hook, shape or outing.shape or None)
        roller.forget()
        outing, draft = _set_out(draft, stops, district), draft.afresh()
    elif _wants_hook(draft, outing):
        hook = None
    for index, stop in enumerate(outing.stops):
        _stop(draft.at(f"stops.{index}"), outing, stop)
    if not draft.asked or _wants_hook(draft, outing):
        draft.redone.append("hook")
        if not outing.links or within(draft.asked, "links"):
            _join_up(roller, outing)
        story.tell(draft, outing, hook or story.draw_hook(roller, shape), shape)
    else:
        _redo_shows(draft, outing)
    for index, stop in enumerate(outing.stops):
        _goings_on(draft.at(f"stops.{index}"), outing, stop)
    _extras(draft, outing)
    return outing


def _wants_hook(draft: Draft, outing: Outing) -> bool:
    parts = (*_THE_HOOKS, "branch") if outing.shape else _THE_HOOKS
    return any(within(draft.asked, part) for part in parts) or (
        bool(outing.shape) and within(draft.asked, f"stops.{len(outing.stops) - 1}.place")
    )


def _set_out(draft: Draft, count: int | None, district: str | None) -> Outing:
    roller = draft.roller
    outing = Outing(city=places.city(roller))
    if district is None:
        count = count or roller.choose("route.stops", _USUAL_STOPS)
        route = districts.route(count - 1, [*places.landmarks(roller)], roller.stream("route"))
    else:
        route = [where := districts.parse_district(district)] * (_STOPS_IN_ONE_DISTRICT - 1)
        outing.district = Surroundings(**saved(places.about(where)))
        outing.district.neighbours = [*map(places.about, districts.neighbours(where))]
    for number, one in enumerate([*route, route[-1]], 1):
        stop = Stop(number=number, label=str(number), **saved(places.about(one)))
        stop.place, stop.ghost = Location(id=draft.ids.new("place")), Ghost(entity=draft.ids.new("person"))
        outing.stops.append(stop)
    return outing


def _join_up(roller: Roller, outing: Outing) -> None:
    network.lay_out(outing, roller.stream("links"))
    outing.rules, outing.words = typed_rules(roller, "everling/rule"), typed_rules(roller, "everling/word")


def _stop(draft: Draft, outing: Outing, stop: Stop) -> None:
    """Its place and who is there. The right end of a new outing is the hook's to describe."""
    roller, ghost, where = draft.roller, stop.ghost, tuple(stop.at)
    is_the_hooks = stop is outing.stops[-1] and (outing.shape or not draft.asked)
    if not is_the_hooks and draft.due("place"):
        stop.place = places.place(roller, where, 1 if stop.number == 1 else 0, stop.place.id)
    first_there = next(one for one in outing.stops if one.at == stop.at) is stop
    if first_there and not is_the_hooks and (row := places.landmarks(roller).get(where)) and draft.due("landmark"):
        stop.landmark = places.landmark_today(roller, row)
    if draft.due("ghost.id"):
        name = roller.draw("ghost.id", "everling/id")
        ghost.id, ghost.said = name.text, name["said"]
    if draft.due("ghost.avatar"):
        ghost.avatar = roller.text("ghost.avatar", "everling/avatar")
    if draft.due("ghost.popularity") or draft.due("ghost.day"):
        ghost.popularity = roller.roll("ghost.popularity", f"d{hyres.POPULATION}")
        ghost.day = hyres.day(ghost.popularity, roller.stream("ghost.day"), ghost.swaps or stop.hyre)


def _elsewhere(roller: Roller, others: list[Stop]) -> Roller:
    other = others[roller.choose("elsewhere", range(len(others)))]
    return roller.given(other_place=other.mention, other_ghost=f"{other.ghost.mention} ({other.label})")


def _goings_on(draft: Draft, outing: Outing, stop: Stop) -> None:
    """Nobody speaks of the last ghost, who is being looked for. Those with a part do what the hook says."""
    ghost, is_last = stop.ghost, stop is outing.stops[-1]
    others = [other for other in outing.stops[:-1] if other is not stop]
    if not is_last and not ghost.known_as and (not ghost.doing or draft.due("ghost.doing")):
        roller = _elsewhere(draft.roller, others)
        habit = roller.draw("ghost.doing", f"everling/ghost/{roller.choose('ghost.kind', stop.characters)}")
        ghost.doing, ghost.wants, ghost.offers = habit.text, habit["wants"], habit["offers"]
    # Where the story has least to say.
    troubled = sorted(outing.stops[1:-1], key=lambda one: (bool(one.ghost.role), bool(one.landmark)))[:_TROUBLES]
    if outing.shape and stop not in troubled and not within(draft.asked, draft.roller.path("trouble")):
        stop.trouble = Trouble() if "hook" in draft.redone and not draft.is_own(stop.trouble.text) else stop.trouble
    elif draft.due("trouble") or ("hook" in draft.redone and not stop.trouble.text):
        roller = _elsewhere(draft.roller, others).given(ghost="a passer-by")
        trouble = roller.draw("trouble", f"everling/trouble/{roller.choose('trouble.kind', stop.characters)}")
        stop.trouble = Trouble(trouble.text, trouble["choice"])


def _redo_shows(draft: Draft, outing: Outing) -> None:
    roller = draft.roller
    if draft.due("concert"):
        shows.put_on_concert(roller, outing)
    if within(draft.asked, "race.legs"):
        legs = enumerate(outing.race.legs)
        outing.race.legs = [
            roller.text(path, "everling/leg") if draft.due(path := f"race.legs.{n}") else old for n, old in legs
        ]
    elif draft.due("race"):
        shows.put_on_race(roller, outing)
    if outing.hunter and draft.due("hunter"):
        shows.send_hunter(roller, outing, outing.hunter.id)
    if outing.branch and draft.due("branch"):
        outing.branch.place = places.place(roller.under("branch"), tuple(outing.branch.at), 0, outing.branch.place.id)


def _extras(draft: Draft, outing: Outing) -> None:
    roller, stops = draft.roller, outing.stops[:-1]
    if draft.due("shortcut", follows=["links"]):
        row, hours = (
            roller.draw("shortcut", "everling/shortcut"),
            {one.label: network.hours_from(outing, one.label) for one in stops},
        )
        start, end = max(
            combinations(stops, 2), key=lambda pair: hours[pair[0].label].get(pair[1].label, pair[1].number)
        )
        outing.shortcut = Shortcut(row.text, row["cost"], start.number, end.number)
    if not draft.asked:
        teachers = sorted(stops[1:], key=lambda stop: bool(stop.ghost.role))[:_EXPLOITS]
        outing.exploits, outing.notables = [Exploit(stop=stop.number) for stop in teachers], [""] * _NOTABLES
    for index, exploit in enumerate(outing.exploits):
        if row_drawn := draft.row(f"exploits.{index}", "everling/exploit"):
            exploit.name, exploit.effect, exploit.risk = row_drawn.text, row_drawn["effect"], row_drawn["risk"]
    for index in (index for index in range(len(outing.notables)) if draft.due(f"notables.{index}")):
        outing.notables[index] = _elsewhere(roller.under(f"notables.{index}"), stops).text("text", "everling/notable")


def template_names() -> Data:
    from gen.games.everling import page

    return {"outing_page": page.outing_page, "ticket_page": page.ticket_page}


def _signposted(station: model.Station) -> Data:
    whole = saved(station)
    return only(whole, "label", "district", "at", "characters", "cell", "has") | {
        "place": only(whole["place"], "name", "text")
    }


def players(data: Data) -> Data:
    """The ends are in the order of their letters, so that none stands out."""
    whole = saved(outing := read(data))
    first, *ends = map(_signposted, outing.ends)
    told = only(whole["hook"], "text", "reward", "question", "wait", "opens") | {
        "briefing": outing.hook.briefing if outing.shape else ""
    }
    return {
        **only(whole, "title", "shape", "start", "purse", "district", "city", "links"),
        "hook": told | {"headings": [clue.about for clue in outing.hook.clues]},
        "patron": only(whole["stops"][0]["ghost"], "id", "said", "avatar"),
        "stops": [*(_signposted(one) | only(saved(one.ghost), "swaps", "pledge") for one in outing.stops[:-1]), first],
        "branch": ends[0] if ends else None,
        "others": ends[1:],
        "concert": only(whole["concert"], "title", "stop", "hyre", "length", "short"),
        "race": only(whole["race"], "crew", "stop", "riders")
        | {"through": [clue.stop for clue in outing.hook.clues if outing.shape == "race"]},
        "hunter": only(whole["hunter"], "name", "text") if outing.hunter else None,
        "rules": public_rules(whole["rules"]),
        "words": public_rules(whole["words"]),
    }


def names(data: Data) -> dict[str, str]:
    printed = {"title": "hook", "crew": "race.crew", "route": "route"}
    printed |= {data["branch"]["label"]: "branch"} if data["branch"] else {}
    printed |= {end["label"]: f"others.{index}" for index, end in enumerate(data.get("others", ()))}
    for index, stop in enumerate(data["stops"]):
        printed |= dict.fromkeys((stop["label"], f"stop {stop['label']}"), f"stops.{index}")
        printed[stop["ghost"]["id"]] = f"stops.{index}.ghost"
    return printed
