"""What a site does about intruders: its Heat and its hazard die."""

import re
from collections.abc import Collection, Sequence

from gen.errors import UserError
from gen.games.job import approaches, odds, people, story
from gen.games.job.model import Arrival, City, Response, Site
from gen.games.job.staffing import STAFF_ZONES
from gen.games.job.work import Work
from gen.marks import finished
from gen.tables.drawing import Entry
from gen.text import slug

HOTTEST, WELL_POLICED = 40, 6
CITY_SHIFTS = 12  # After this turn.
_WITHIN = (5, 10, 15)
# What counts against a place as the scene of some trouble.
_ALREADY_THERE, _OFF_THE_WAY, _IN_THE_STORY, _WRONG_ZONE, _EACH_USE, _A_PASSAGE = 20, 5, 4, 4, 3, 1
_FACES = {
    "encounters": ["encounter"] * 3,
    "changes": ["change"] * 2,
    "tightening": ["first", "second", "lockdown", "third"],
}


def set_heat(work: Work, heat: int | None, city: str | None, sooner: int = 0) -> None:
    """The policing nearest to the `heat` asked for; or else, of those that this kind can have, to the tier's."""
    roller, site = work.roller, work.site
    usual = roller.lookup("job/policing", work.tier["policed"])
    possible = [roller.lookup("job/policing", name) for name in (work.kind.texts("policed") if work.kind else ())]
    policing = min(possible or [usual], key=lambda row: abs(row.number("heat") - usual.number("heat")))
    if heat:
        policing = policing_at(work, heat)
    if not 1 <= policing.number("heat") <= HOTTEST:
        raise UserError(f"Heat runs from 1 to {HOTTEST}.", policing.row.place)
    site.heat, site.policed_by = max(1, (heat or policing.number("heat")) - sooner), policing.text
    site.response = response(work, policing)
    shift_city(work, city)


def policing_at(work: Work, heat: int) -> Entry:
    return min(work.roller.rows("job/policing"), key=lambda row: abs(row.number("heat") - heat))


def response(work: Work, policing: Entry) -> Response:
    team = work.named.draw("response", f"job/response/{policing['key'] or slug(policing.text)}", "job/response/poor")
    force = Response(count=work.tier.number("responders"), text=team.text, gear=team["gear"], tactic=team["tactic"])
    return people.armed(work.roller, force, policing["grade"])


def shift_city(work: Work, words: str | None) -> None:
    """`words` choose among the rows, or are the game master's own if none has them."""
    site, table = work.site, work.roller.library["job/city"]
    wanted = [
        word.removesuffix("s") for word in re.findall(r"\w+", (words or "").lower()) if word not in ("a", "an", "the")
    ]
    rows = {row: 1 for row in table.rows if all(re.search(rf"\b{word}", row.text.lower()) for word in wanted)}
    if wanted and not rows:
        text, shift = " ".join(str(words).split()), 1
    else:
        row = (
            work.named.filled(work.roller.drawn_among("city", table, rows))
            if wanted
            else work.named.draw("city", "job/city")
        )
        text, shift = row.text, row.number("heat")
    later = shifted(site.heat, shift)
    site.arrival, site.city = arrival(site.heat), City(text=text, shift=shift, heat=later, arrival=arrival(later))


def shifted(heat: int, shift: int) -> int:
    return min(HOTTEST, max(1, heat + shift))


def call_step(heat: int) -> int:
    """At which step of tightening help is called. A well-policed site calls sooner."""
    return 2 if heat <= WELL_POLICED else len(_FACES["tightening"])


def tightening_steps(site: Site) -> list[str]:
    """In order. The call is saved last, wherever it comes."""
    steps = site.hazard.tightening[:-1]
    steps.insert(call_step(site.heat) - 1, "".join(f"**The call:** {call}" for call in site.hazard.tightening[-1:]))
    return steps


def arrival(heat: int) -> Arrival:
    within = {str(turns): str(odds.p_arrival(heat, turns)) for turns in _WITHIN}
    return Arrival(mean_turns=str(odds.mean_arrival(heat)), within=within)


def load_hazard_die(work: Work, faces: list[str] | None = None) -> None:
    for face in faces or _FACES:
        was, lines = getattr(work.site.hazard, face), list[str]()
        setattr(work.site.hazard, face, lines)
        for index in range(len(_FACES[face])):
            lines.append(hazard_line(work, face, index))
        own = {index: line for index, line in enumerate(was) if work.is_own(line)}
        for index, line in own.items():
            if len(was) <= len(lines):
                lines[index] = line
            else:
                lines.insert(index, line)


def hazard_line(work: Work, face: str, index: int) -> str:
    """Each takes its own rooms, so that trouble moves about the building."""
    path, table = f"hazard.{face}.{index}", _FACES[face][min(index, len(_FACES[face]) - 1)]
    work.roller.forget(path)
    tables = work.tables(table) if table in ("encounter", "change", "lockdown") else (f"job/tighten/{table}",)
    drawn, site = work.roller.drawn(path, *tables), work.site
    cast = {"${chief}": site.chief, "${staffer}": site.staff[:2][-1], "${other_staffer}": site.staff[0]}
    posts = {who.room for slot, who in cast.items() if slot in drawn.row.text}
    told = [finished(line) for name in _FACES for line in getattr(site.hazard, name)]
    rooms: dict[str, str] = {}
    for zone in STAFF_ZONES:
        key = work.roller.choose(f"{path}.{zone}", _scenes(work, zone, posts, told))
        rooms[f"{zone}_room"] = work.mention(key)
        if f"${{{zone}_room}}" in drawn.row.text:
            posts.add(key)
    return story.bring_in(work, work.roller.under(path), drawn, path, **rooms).entry.text


def _scenes(work: Work, zone: str, posts: Collection[str], told: Sequence[str]) -> list[str]:
    """The best places in that zone or the one beside it. Nobody is sent to their own post."""
    site, on_the_way = work.site, approaches.walked(work.site)
    zones = (zone, "public" if zone == "staff" else "staff")

    def drawbacks(key: str) -> int:
        place, name = site.everywhere[key], finished(work.mention(key))
        faults = [
            (key in posts, _ALREADY_THERE),
            (key not in on_the_way, _OFF_THE_WAY),
            (place.claimed, _IN_THE_STORY),
            (place.zone != zone, _WRONG_ZONE),
            (key not in site.rooms, _A_PASSAGE),
        ]
        return sum(cost for found, cost in faults if found) + _EACH_USE * sum(name in line for line in told)

    indoors = site.rooms | {key: one for key, one in site.places.items() if one.role == "corridor" and one.label}
    scores = {key: drawbacks(key) for key, place in indoors.items() if place.zone in zones}
    return [key for key, score in scores.items() if score == min(scores.values())] or site.rooms_in(zone)
