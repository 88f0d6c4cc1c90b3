"""The tables on a job's first page: its approaches, and the centrepiece of its shape."""

from collections.abc import Iterator, Sequence

from gen.games.job.approaches import TOO_SLOW, keys_of, outlasts_clock, side_trips, waves
from gen.games.job.key import label_of, named
from gen.games.job.model import Approach, Cover, Job, Obstacle, Site, Step
from gen.games.job.people import stats
from gen.games.job.story import PREMISE
from gen.games.pages import Grid, Line
from gen.maps.buildings.uses import OUTSIDE, ZONES
from gen.text import capitalised, listed, sentence

_USUAL_ARRIVAL = 12
_RIVALS_RUSH = 1  # Turns for an obstacle.
_RIVALS_SEARCH = 2  # Turns that they lose in the vault.


def _route(site: Site, approach: Approach) -> str:
    return "–".join(label_of(site, key) for key in keys_of(site, approach))


def approaches(site: Site, covers: Sequence[Cover] = ()) -> Grid:
    if site.shape == "siege":
        rows = [
            [f"**{one.name}**", _route(site, one), _with_notes(site, one, ", ".join(met.name for met in one.obstacles))]
            for one in site.approaches
        ]
        headings = ("Way", "Through", "In their way (a turn each)")
        return Grid("The enemy’s approaches", headings, (13, 17, 70), rows, _off_the_way(site))
    rows = [_approach(site, one, covers) for one in site.approaches]
    title = "Approaches, to look at the goods early or take them" if site.shape == "exchange" else "Approaches"
    heading = "In the way before any twist (turns to pass quietly)"
    return Grid(title, ("Way", "Through", heading, "Turns"), (13, 17, 63, 7), rows, _off_the_way(site))


def _approach(site: Site, way: Approach, covers: Sequence[Cover]) -> list[str]:
    waived = _excused(site, way, "public") if (site.shape, way.kind) == ("exchange", "front") else []
    turns = way.turns - sum(one.turns for one in waived)
    met = ", ".join(f"{one.name}\xa0({one.turns})" for one in way.obstacles if one not in waived)
    parts = ["shown past anyone in the public zone" if waived else "", met]
    text = "; ".join(filter(None, [*parts, f"finish\xa0({way.finish}), way out\xa0({way.way_out})"]))
    covered = sorted({turns - sum(one.turns for one in _excused(site, way, cover.zone)) for cover in covers} - {turns})
    if covered:
        text += f". With a cover, {covered[0]}{f' to {covered[-1]}' if covered[1:] else ''} in all"
    if outlasts_clock(site, turns):
        text += f". {TOO_SLOW}"
    return [f"**{way.name}**", _route(site, way), _with_notes(site, way, text), f"**{turns}**"]


def _excused(site: Site, way: Approach, zone: str) -> list[Obstacle]:
    """For somebody who has a reason to be in that zone."""
    deepest = ZONES.index(zone) if zone in ZONES else 1
    allowed = {place.id for place in site.everywhere.values() if ZONES.index(place.zone) <= deepest}
    return [one for one in way.obstacles if one.kind in ("watcher", "person") and one.at in allowed]


def _off_the_way(site: Site) -> list[Line]:
    trips = [*side_trips(site)]
    if site.shape == "siege":
        rooms = listed((f"**{label_of(site, key)}**" for key, _, _ in trips), "or")
        return [Line(f"A roll lures a wave aside into {rooms}, which costs it 2 turns.")] if trips else []
    costs = "; ".join(
        f"to **{label_of(site, key)}** from {label_of(site, at)} takes {turns}" for key, at, turns in trips
    )
    notes = [f"**Turns for the story’s other rooms, there and back:** {costs}."] if trips else []
    quickest = min((one.turns for one in site.approaches if not one.closed), default=0)
    if any(outlasts_clock(site, quickest + turns) for _, _, turns in trips):
        notes.append("To be in time, split up or rush.")
    if site.shape == "event":
        notes.append("A door that the timetable opens costs nothing.")
    return [Line(" ".join(notes))] if notes else []


def _with_notes(site: Site, approach: Approach, obstacles: str) -> str:
    whose = "For the crew: " if site.shape == "siege" else ""
    notes = [whose + site.third_way.cost] if approach.kind == "hidden" else []
    if approach.condition:
        notes.append(
            f"**{'Closed' if approach.closed else 'Changed'} by the patron’s condition:** {approach.condition}"
        )
    return " ".join([sentence(obstacles), *notes])


def centrepiece(job: Job, site: Site) -> Iterator[Grid]:
    mission = job.mission
    if guests := [who for who in site.people if who.source == "guest"]:
        rows = [[f"**{who.name}**, {who.role}", label_of(site, who.room), sentence(who.doing)] for who in guests]
        yield Grid("Guest list", ("Who", "In", "Tonight"), (33, 5, 62), rows)
    if mission.covers:
        rows = [[f"**{one.name}**", sentence(one.how), _passes(site, one)] for one in mission.covers]
        yield Grid("", ("Cover", "How to come by it", "Gets you past, at no cost in turns"), (14, 50, 36), rows)
    if mission.moves:
        yield _whereabouts(job, site)
    if mission.enemy and site.approaches:
        yield _waves(job, site)
    if mission.parties:
        rows = [
            [f"**{one.who}**", sentence(one.says), f"**{'Lying' if one.lying else 'Honest'}.** {sentence(one.truth)}"]
            for one in mission.parties
        ]
        note = (
            "The crew is met at the front and shown there. The guards are paid to ignore that much, and nothing else."
        )
        yield Grid(
            f"The handover, opening in {mission.handover}",
            ("Party", "Says", "The truth"),
            (16, 39, 45),
            rows,
            [Line(f"{mission.deal} {note}".strip(), style="note")],
        )
    if mission.rivals and site.approaches:
        yield _race(job, site)


def _passes(site: Site, cover: Cover) -> str:
    deepest = ZONES.index(cover.zone) if cover.zone in ZONES else 1
    zones = {place.id: ZONES.index(place.zone) for place in site.everywhere.values()}
    met = (one for approach in site.approaches for one in approach.obstacles if one.kind in ("watcher", "person"))
    new = [*dict.fromkeys(one.name for one in met if max(1, zones[one.at]) == deepest)]
    reach = "Anyone in the public zone" if deepest == 1 else f"Anyone as far as the {ZONES[deepest]} zone"
    return f"{reach}{': ' if new else ''}{listed(new)}."


def timetable(job: Job, site: Site, *, in_full: bool = False) -> Iterator[Step]:
    """What the centrepiece has happening, by turn. The clock has it briefly, and the play screen `in_full`."""
    mission, vault = job.mission, label_of(site, site.goal.room)
    if mission.moves:
        for turn, place, why in _moves(job, site)[1:]:
            yield Step(turn=turn, text=f"**{_moved(site)}** is now in {place}. {why if in_full else ''}".strip())
    if mission.enemy and site.approaches:
        for n, ((way, start, arrival), tactic) in enumerate(zip(waves(site), mission.waves, strict=False), 1):
            yield Step(
                turn=start, text=f"**Wave {n}** sets out {way.name.lower()}. {tactic if in_full else ''}".strip()
            )
            yield Step(turn=arrival, text=f"**Wave {n}** reaches {vault}, and is done on turn {arrival + way.finish}.")
    if mission.rivals and site.approaches:
        *walk, _ = _rivals_progress(site)[1]
        for turn, where in walk if in_full else (walk[0], walk[-1]):
            yield Step(turn=turn, text=f"**The rivals** reach {where}, unless tricked.")


def _moved(site: Site) -> str:
    return next((who.name for who in site.people if who.id == site.goal.person), capitalised(site.goal.text))


def _moves(job: Job, site: Site) -> list[tuple[int, str, str]]:
    """Out and about early, back by the time that a quiet crew reaches the vault, and perhaps moved again late."""
    vault, (*early, last) = named(site, site.goal.room), job.mission.moves
    arrivals = [one.turns - one.way_out - one.finish for one in site.approaches] or [_USUAL_ARRIVAL]
    back, late = min(arrivals) - 1, max(arrivals) + max((one.finish for one in site.approaches), default=0) + 3
    moves = [(1, vault, f"Held there by **{site.objective}**.")]
    moves += [(3 + (back - 3) * n // len(early), one.place, sentence(one.text)) for n, one in enumerate(early)]
    if last.place == vault:
        return [*moves, (back, vault, sentence(last.text))]
    return [*moves, (back, vault, "Taken back."), (late, last.place, sentence(last.text))]


def _whereabouts(job: Job, site: Site) -> Grid:
    name, rows = _moved(site), [[str(turn), place, why] for turn, place, why in _moves(job, site)]
    opinions = [Line(sentence(text), style="bullet") for text in job.mission.opinions.values()]
    note = Line(
        f"Outside {label_of(site, site.goal.room)} a guard goes with them. "
        f"Wherever they are, **{site.objective}** must be beaten to free them.",
        style="note",
    )
    return Grid(f"Where {name} is", ("From turn", "In", "Why"), (10, 24, 66), rows, [*opinions, note])


def _waves(job: Job, site: Site) -> Grid:
    enemy, rows = job.mission.enemy, []
    for (approach, start, arrival), tactic in zip(waves(site), job.mission.waves, strict=False):
        rows.append([str(start), f"**{approach.name}**", tactic, str(arrival), str(arrival + approach.finish)])
    who = f"Unless it says otherwise, each is {enemy.count} {enemy.text} ({stats(enemy)})." if enemy else ""
    rule = (
        f"{who} The crew starts in {label_of(site, site.goal.room)}, with a pass and keys, but the guards take both "
        "sides for intruders. A turn and a roll at an obstacle holds a wave there 3 turns more, once. "
        "A wave that loses half its number runs."
    )
    return Grid("Three waves", ("Sets out", "Way", "How", "Arrives", "Done"), (8, 14, 64, 8, 6), rows, [Line(rule)])


def _rivals_progress(site: Site) -> tuple[Approach, list[tuple[int, str]]]:
    """They take a way that starts where their leader is, and have it at the clock's last step."""
    camps = {site.places[who.room].id for who in site.people if who.source == PREMISE and who.room in OUTSIDE}
    theirs = max(site.approaches, key=lambda one: (one.path[0] in camps, one.closed, one.turns))
    met: dict[str, list[Obstacle]] = {}
    for obstacle in theirs.obstacles:
        met.setdefault(obstacle.at, []).append(obstacle)
    times, turn = [], 0
    for place in theirs.path[1:]:
        turn += 1 + _RIVALS_RUSH * len(met.get(place, ()))
        times.append(turn)
    end = site.clock[-1].turn if site.clock else theirs.turns
    arrival = max(turn, end - theirs.finish - _RIVALS_SEARCH)
    times = [*(round(time * arrival / turn) for time in times), max(arrival + 1, end)]
    places = [*(label_of(site, key) for key in keys_of(site, theirs)[1:]), "Have it"]
    return theirs, [*zip(times, places, strict=True)]


def _race(job: Job, site: Site) -> Grid:
    theirs, progress = _rivals_progress(site)
    rule = "Each trick that the crew plays on them puts the rest back 2 turns. The clock’s last step says how it ends."
    return Grid(
        f"The rivals come {theirs.name.lower()}",
        ("Turn", *(str(turn) for turn, _ in progress)),
        (8, *[92 / len(progress)] * len(progress)),
        [["Reach", *(f"**{where}**" for _, where in progress)]],
        [Line(f"{job.mission.rivals} {rule}")],
    )
