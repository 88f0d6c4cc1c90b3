"""Bringing a campaign's past into a job that has been rolled, or into a site that has been hit before."""

from itertools import count

from gen.games.job import (
    alarm,
    complications,
    conditions,
    hacking,
    hiring,
    laying_out,
    marked,
    offer,
    passes,
    people,
    staffing,
    story,
)
from gen.games.job.model import Alignment, Job, Meet, Patron, Person, Recollection, Source
from gen.games.job.offer import Wishes
from gen.games.job.past import Known, Past, Visit
from gen.games.job.restaging import change_mission
from gen.games.job.work import Draft, Work
from gen.marks import as_name, finished
from gen.tables.roller import Roller

_PAST = "past"
_HELP = ("discount", "warning", "way-in")
_PATCHED_TURNS = 4
_GLAD = 9  # The reaction roll of a patron who knows the crew, before their standing.


def remember(roller: Roller, job: Job, work: Work | None, wishes: Wishes, past: Past) -> None:
    job.search, job.past = past.search, [*past.lines]
    if work:
        draft = Draft(job, roller, work)
        if past.visit:
            _hire_again(draft, wishes, past)
            _answer(draft, past.visit)
        _tell_apart(roller, job, past)
        _place_in_city(draft, wishes, past)
        _bring_back(draft, past)
        complications.settle_approaches(draft)
    elif job.marked:
        _tell_apart(roller, job, past)
        if past.hunter:
            _become(job.marked.hunter, past.hunter)
            job.title = marked.new_hunt(
                roller.under("marked").given(cause=past.hunter.cause), job.marked, "job/past/hunt"
            )
    offer.write_offer(roller, job)


def _become(who: Person | Patron, known: Known) -> None:
    who.name, who.role = known.name, known.role or who.role
    if known.alignment:
        who.alignment = Alignment(**known.alignment)
    if isinstance(who, Person):
        for name, value in known.numbers.items():
            setattr(who, name, value)


def everyone_in(job: Job) -> list[Person | Patron]:
    if job.marked:
        return [job.marked.hunter, job.marked.informer]
    return [job.patron, *(job.site.everyone if job.site else ())]


def forget_recast(job: Job, names: dict[str, str]) -> None:
    """`names` are by id, from before a reroll. What was said of somebody is not true of whoever takes their role."""
    same = {who.id for who in everyone_in(job) if names.get(who.id) == who.name}
    job.past = [line for line in job.past if not line.about or line.about in same]


def _tell_apart(roller: Roller, job: Job, past: Past) -> None:
    """Staff who are still at their posts are the people that the ledger knows. Anyone else only shares a name."""
    site = job.site
    stayed = [*site.staff, site.chief] if site and past.visit else []
    for index, who in enumerate(everyone_in(job)):
        taken = past.visit.dead if past.visit and who in stayed else past.names
        if finished(who.name).casefold() in taken:
            who.name = _unused_name(roller.under(f"past.names.{index}"), past)
    if site and site.decoy.casefold() in past.names:
        site.decoy = _unused_name(roller.under("past.decoy"), past)


def _unused_name(roller: Roller, past: Past) -> str:
    """Once the table has run out, half of one name and half of another; and then a number."""
    for attempt in count():
        first, last = (people.name(roller.under(f"{attempt}.{half}")) for half in "ab")
        mixed = f"{first.partition(' ')[0]} {last.rpartition(' ')[2]}"
        for name in (first, mixed, *([f"{mixed} {attempt}"] if attempt > 9 else ())):
            if name.casefold() not in past.names:
                return name
    raise AssertionError("the numbers do not run out")


def _hire_again(draft: Draft, wishes: Wishes, past: Past) -> None:
    """A new patron and premise for the same building."""
    job, roller, work = draft
    row = hiring.patron_row(roller, wishes.patron, ())
    job.patron, job.resale, job.source = Patron(id=job.patron.id, roll=row.face or 0, kind=row.text), None, ""
    story.withdraw(work, _PAST)
    hiring.name_patron(roller, job.patron, past.patron.name if past.patron else wishes.patron_name)
    if not past.patron and finished(job.patron.name).casefold() in past.names:  # Now, before the premise quotes it.
        job.patron.name = _unused_name(roller.under("past.patron"), past)
    hiring.give_motive(draft.named, job.patron, row)
    offer.set_pay(draft, hiring.base_pay(offer.tier_of(roller, job), wishes.monthly_spend))
    job.meet, job.twist.source = hiring.set_meet(roller, Meet()), Source()
    change_mission(draft, wishes, keeping_names=True)
    staffing.give_habit(work, work.site.guards, "guards")
    staffing.give_habit(work, work.site.chief, "chief.habit")
    complications.impose(draft, conditions.new_condition(draft))
    complications.new_betrayal(draft)
    job.patron.source = passes.source(work, "patron", roller)
    work.site.legwork = {topic: passes.source(work, topic, work.roller) for topic in passes.LEGWORK}
    alarm.load_hazard_die(work)


def _answer(draft: Draft, visit: Visit) -> None:
    job, site, work = draft.job, draft.work.site, draft.work
    patch = work.named.given(week=str(visit.week)).lookup("job/past/wording", "patched")
    site.third_way.cost, site.third_way.turns = patch["says"], _PATCHED_TURNS
    for index in (index for index, door in enumerate(site.doors) if door.pins):
        laying_out.set_pins(work, index)
    if "done" in visit.tags:
        site.security = max(0, site.security - 1)
    if {"bloody", "identified"} & {*visit.tags}:
        site.guards.count += 1
    for device in site.devices.values():
        hacking.finish_device(work, device)
    hacking.find_routes(work)
    hacking.say_what_routes_do(site)
    answers = (draft.named.text(f"past.answer.{tag}", "job/past/answer", prefer=[tag]) for tag in visit.tags[-2:])
    job.past.append(Recollection(text=" ".join(answers)))


def _place_in_city(draft: Draft, wishes: Wishes, past: Past) -> None:
    job, site = draft.job, draft.work.site
    site.owner = past.owner or site.owner
    if past.is_expected and not past.visit:
        site.guards.count += 1
    if past.hideaway:
        job.mission.text = job.mission.text.replace(past.hideaway, as_name(site.id, site.name))
    alarm.set_heat(
        draft.work, wishes.site.heat or past.heat, wishes.site.city, sooner=0 if wishes.site.heat else past.wanted
    )
    if job.pay:
        offer.set_fixers_cut(draft, job.pay)
    if job.meet and past.meet:
        job.meet.place = past.meet
    if known := past.patron:
        draft.roller.forget("patron.name")
        _become(job.patron, known)
        if job.meet and known.standing > 0:
            hiring.react(job.meet, draft.roller.at_face("meet.reaction", "job/reaction", _GLAD + known.standing))
        job.patron.manner = known.manner or job.patron.manner
        if known.cause:
            job.past.append(_recalled(job.patron, known, public=True))


def _recalled(who: Person | Patron, known: Known, where: str = "", *, public: bool = False) -> Recollection:
    return Recollection(about=who.id, text=f"**{as_name(who.id, who.name)}**{where}: {known.cause}", public=public)


def _bring_back(draft: Draft, past: Past) -> None:
    job, site = draft.job, draft.work.site
    for index, known in enumerate([*filter(None, [past.target]), *past.returning]):
        roller = draft.named.under(f"past.{index}")
        who = next((one for one in site.everyone if one.name == known.name), None)
        helps = roller.choose("help", _HELP[:2] if site.shape == "siege" else _HELP)
        sort = helps if known.standing > 0 else "enemy" if known.is_wronged else "acquaintance"
        if known is past.target and not who:
            who = next((one for one in site.people if one.source == story.PREMISE and one.room), None)
            sort = "enemy"
        if not who:
            who = Person(id=draft.work.ids.new("person"), name=known.name, role=known.role, source=_PAST)
            who.alignment, who.room = people.alignment(roller), _post(draft, roller, sort)
            site.people.append(people.armed(roller, who, "staff"))
            row = roller.draw("doing", f"job/past/{sort}")
            people.occupy(who, row.text, row)
        _become(who, known)
        free = Source(who=as_name(who.id, who.name), price=roller.lookup("job/past/wording", "free")["says"])
        if sort == "warning":
            job.twist.source = free
        elif sort == "discount":
            site.legwork |= dict.fromkeys(("ice", "third_way"), free)
        job.past.append(_recalled(who, known, f", in {site.everywhere[who.room].label}" if who.room else ""))
    if past.loose_end:
        tonight = draft.named.text("past.loose_end", "job/past/loose-end")
        job.past.append(Recollection(text=f"{past.loose_end} **Tonight, if it suits:** {tonight}"))


def _post(draft: Draft, roller: Roller, sort: str) -> str:
    """Where the crew is likely to come across them. Those who only ring are off the map."""
    site = draft.work.site
    if sort in ("discount", "warning"):
        return ""
    if sort == "way-in":
        return site.doors[1].between[1]
    walked = {place for approach in site.approaches for place in approach.path}
    rooms = [key for key, room in site.rooms.items() if room.id in walked and room.role != "vault"] or [*site.rooms]
    crowd = {key: sum(who.room == key for who in site.everyone) for key in rooms}
    return roller.choose("room", [key for key in rooms if crowd[key] == min(crowd.values())])
