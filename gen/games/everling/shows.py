"""The concert, the race and the hunter. One may be the whole evening, and the first two are otherwise side-shows."""

from gen.games.drafting import Draft
from gen.games.everling import hyres, network, race
from gen.games.everling.model import Concert, Hunter, Outing
from gen.tables.drawing import Entry
from gen.tables.roller import Roller


def give_shape(draft: Draft, outing: Outing, hook: Entry) -> None:
    roller = draft.roller
    for part in ("concert", "race", "hunter"):
        roller.forget(part)
    put_on_concert(roller, outing, hook)
    put_on_race(roller, outing, hook)
    known, outing.hunter = outing.hunter, None
    if outing.shape == "getaway":
        send_hunter(roller, outing, known.id if known else draft.ids.new("person"), hook)


def _own(hook: Entry | None, wanted: bool, name: str) -> dict[str, str]:
    return next(iter(hook.lines(name)), {}) if hook and wanted else {}


def put_on_concert(roller: Roller, outing: Outing, hook: Entry | None = None) -> None:
    stream, stops, is_main = roller.stream("concert.budget"), outing.stops[:-1], outing.shape == "concert"
    benefactor = stops[0].ghost if is_main else min((one.ghost for one in stops), key=lambda ghost: ghost.popularity)
    said = _own(hook, is_main, "concert") or roller.given(benefactor=benefactor.mention).draw(
        "concert", "everling/concert"
    )
    # A side-show must leave time to get from it to where the evening is settled.
    away = network.hours_from(outing, (stops[0] if outing.shape == "race" else outing.stops[-1]).label)
    latest = {one.label: hyres.CLIMAX - 1 - away.get(one.label, 0) for one in stops}
    stop = stops[0] if is_main else stream.choice([one for one in stops[1:] if one.hyre <= latest[one.label]] or stops)
    outing.concert = concert = Concert(title=said["title"], text=said["text"], snag=said["snag"], stop=stop.number)
    concert.benefactor = benefactor.mention
    concert.hyre = hyres.CLIMAX if is_main else max(stop.hyre, min(latest[stop.label], stop.hyre + 2))
    for one in outing.stops:
        one.ghost.pledge = 0 if not is_main or one is stops[0] else stream.between(1, 2)
    short = 2
    if is_main:
        # More than every favour and the whole purse can raise, or than the target and any two with clues.
        short = sum(one.ghost.pledge for one in stops) + len(outing.purse) // 2 + 1
        best_two = sum(sorted(outing.numbered(one.stop).ghost.pledge for one in outing.hook.clues)[1:])
        concert.flop, outing.stops[-1].ghost.pledge = said["flop"], short - best_two - 1
    hyres.set_budget(concert, short, stream)


def put_on_race(roller: Roller, outing: Outing, hook: Entry | None = None) -> None:
    trial, is_main = outing.race, outing.shape == "race"
    crew = _own(hook, is_main, "crew") or roller.draw("race.crew", "everling/crew")
    trial.crew, trial.armband, trial.nature, trial.quirk = (
        crew[name] for name in ("text", "armband", "nature", "quirk")
    )
    trial.ambitious = isinstance(crew, Entry) and "ambitious" in crew.row.tags
    trial.stop = 1 if is_main else roller.choose("race.stop", range(2, len(outing.stops)))
    trial.legs = hook.texts("legs")[: race.LEGS] if hook and is_main else []
    trial.legs += [roller.text(f"race.legs.{leg}", "everling/leg") for leg in range(len(trial.legs), race.LEGS)]
    trial.riders, trial.p_qualify = race.RIDERS, [str(race.p_qualify(bonus)) for bonus in (0, 1, 2)]


def send_hunter(roller: Roller, outing: Outing, entity: str, hook: Entry | None = None) -> None:
    said = _own(hook, True, "hunter") or roller.draw("hunter", "everling/hunter")
    hours = range(outing.start + 1, hyres.LAST + 1)
    walk = network.rounds(outing, len(hours), roller.stream("hunter.rounds"))
    outing.hunter = Hunter(id=entity, name=said["name"], text=said["text"], caught=said["caught"], trick=said["trick"])
    outing.hunter.rounds = {str(hyre): label for hyre, label in zip(hours, walk, strict=True)}
