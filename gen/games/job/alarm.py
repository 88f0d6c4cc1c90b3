"""What a site does about intruders: its Heat and its hazard die."""

from gen.errors import UserError
from gen.games.job import odds, people
from gen.games.job.model import Arrival, City, Response, Site
from gen.games.job.staffing import STAFF_ZONES
from gen.games.job.work import Work
from gen.tables.drawing import Entry
from gen.text import slug

HOTTEST = 40
_WITHIN = (5, 10, 15)
_FACES = {
    "encounters": ["encounter"] * 3,
    "changes": ["change"] * 3,
    "tightening": ["first", "second", "lockdown", "third"],
}


def set_heat(work: Work) -> None:
    """The tier's policing, or the nearest that this kind of site can have."""
    roller, site = work.roller, work.site
    usual = roller.lookup("job/policing", work.tier["policed"])
    possible = [roller.lookup("job/policing", name) for name in (work.kind.texts("policed") if work.kind else ())]
    policing = min(possible or [usual], key=lambda row: abs(row.number("heat") - usual.number("heat")))
    if not 1 <= policing.number("heat") <= HOTTEST:
        raise UserError(f"Heat runs from 1 to {HOTTEST}.", policing.row.place)
    site.heat, site.policed_by = policing.number("heat"), policing.text
    site.response = response(work, policing)
    shift_city(work)


def response(work: Work, policing: Entry) -> Response:
    team = work.named.draw("response", f"job/response/{policing['key'] or slug(policing.text)}", "job/response/poor")
    force = Response(count=work.tier.number("responders"), text=team.text, gear=team["gear"], tactic=team["tactic"])
    return people.armed(work.roller, force, policing["grade"])


def shift_city(work: Work) -> None:
    row = work.named.draw("city", "job/city")
    work.site.city = City(text=row.text, heat=work.site.heat + row.number("heat"))
    work_out_arrivals(work.site)


def work_out_arrivals(site: Site) -> None:
    site.city.heat = min(HOTTEST, max(1, site.city.heat))
    site.arrival, site.city.arrival = arrival(site.heat), arrival(site.city.heat)


def arrival(heat: int) -> Arrival:
    within = {str(turns): str(odds.p_arrival(heat, turns)) for turns in _WITHIN}
    return Arrival(mean_turns=str(odds.mean_arrival(heat)), within=within)


def load_hazard_die(work: Work, faces: list[str] | None = None) -> None:
    for face in faces or _FACES:
        was, lines = getattr(work.site.hazard, face), [hazard_line(work, face, n) for n in range(len(_FACES[face]))]
        own = {index: line for index, line in enumerate(was) if work.is_own(line)}
        for index, line in own.items():
            lines[index : index + (len(was) <= len(lines))] = [line]
        setattr(work.site.hazard, face, lines)


def hazard_line(work: Work, face: str, index: int) -> str:
    """Each takes its own rooms, so that trouble moves about the building."""
    path, table = f"hazard.{face}.{index}", _FACES[face][min(index, len(_FACES[face]) - 1)]
    work.roller.forget(path)
    rooms = {
        f"{zone}_room": work.mention(work.roller.choose(f"{path}.{zone}", work.site.rooms_in(zone)))
        for zone in STAFF_ZONES
    }
    tables = work.tables(table) if table in ("encounter", "change", "lockdown") else (f"job/tighten/{table}",)
    return work.named.given(**rooms).draw(path, *tables).text
