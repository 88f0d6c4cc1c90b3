"""What a site's pages say besides its key: the ways in, the clock, the network and the legwork."""

import re
from collections.abc import Iterable, Iterator, Sequence

from gen.games.job.alarm import CITY_SHIFTS, tightening_steps
from gen.games.job.approaches import TIMETABLED, TOO_SLOW, outlasts_clock, turns_by
from gen.games.job.key import label_of, named, patrol_line, turns
from gen.games.job.model import Arrival, Route, Site, Source, Step
from gen.games.job.people import stats
from gen.games.pages import Block, Line, paragraphs
from gen.games.reference import Rule
from gen.maps.buildings.blueprint import has_storeys, read_blueprint
from gen.maps.buildings.uses import OUTSIDE
from gen.text import capitalised, percent, sentence

_HURRIED = (
    "At the alert, and again at the call, the next step comes at once, and the rest move up to the earlier turns, "
    "unless fixed. Skip any that the crew has prevented."
)
_LAST_GRACE = 2  # Turns that a last step may give the crew.
_ESCORTED = 1  # Turns to the vault, behind a guard.
_TURNS, _HEAT_TO_GAIN = 24, 2


def ticks(texts: Sequence[str]) -> list[Line]:
    return [Line(text, style="tick") for text in texts]


def ways_in(site: Site) -> list[Block]:
    """Those that the approaches do not give."""
    front, back = site.doors[0], site.doors[1]
    lines = [
        Line(f"into {named(site, front.between[1])}, which is open.", "By the front,"),
        Line(
            f"from {named(site, back.between[0])} into {named(site, back.between[1])}, past a pinned lock.",
            "By the back,",
        ),
    ]
    lines = [] if site.approaches else lines
    for one in (one for one in (site.openings if site.approaches else site.crawls) if one.kind != "duct"):
        start = "" if one.start in OUTSIDE else f"from {label_of(site, one.start)} "
        time = turns_by(site, one) if site.approaches and site.shape != "siege" else 0
        total = f" ({time}\xa0turns {'with no cover' if site.shape == 'event' else 'in all'})" if time else ""
        late = f" {TOO_SLOW}" if outlasts_clock(site, time) else ""
        ends = f"{start}into {label_of(site, one.room)}"
        lines.append(Line(f"{ends}{total}. {one.cost}{late}", f"By the {one.name.lower()},"))
    if site.shape not in TIMETABLED:
        lines.append(Line(site.cover, "A cover story:"))
    return paragraphs("Other ways in" if site.approaches else "Ways in", lines)


def aftermath(site: Site) -> list[Block]:
    return paragraphs(
        "Afterwards", [Line(site.aftermath.done, "If it is done:"), Line(site.aftermath.failed, "If not:")]
    )


def reading_the_key(site: Site, locks: Sequence[Rule]) -> list[Block]:
    notes = [*(rule.text for rule in locks), "A device’s percentage is the chance of hacking it in one turn."]
    if site.form:
        notes.append("Anyone who fights and has no figures has a guard’s.")
    if has_storeys(site.map) and any(one.what == "void" for one in read_blueprint(site.map).scenery):
        notes.append("A climb where it is open to below is a noise, and 3 turns a storey.")
    return [Block([Line(" ".join(notes), "Locks:" if locks else "")])]


def fixed_steps(site: Site, twist: str, moving: Iterable[Step] = ()) -> list[Step]:
    """What else goes by the turn. No alert hurries these."""
    if not site.clock:
        return []
    fixed = "" if site.shape in TIMETABLED else " (fixed)"
    times = twist_turns(twist)
    steps = [Step(turn=turn, text=f"**The twist**{' goes on' if n else ''}{fixed}.") for n, turn in enumerate(times)]
    steps.append(Step(turn=CITY_SHIFTS, text=f"**After this turn**{fixed}: {_city(site)}"))
    steps += [Step(turn=one.turn, text=one.text.replace("** ", f"**{fixed} ", 1)) for one in moving]
    return [*steps, *handover(site)]


def twist_turns(twist: str) -> list[int]:
    return sorted({int(turn) for turn in re.findall(r"\b[Tt]urn (\d\d?)\b", twist)})


def handover(site: Site) -> list[Step]:
    """It is due in time for the crew to be outside before the last step."""
    if site.shape != "exchange" or not site.clock:
        return []
    leaving = _ESCORTED + site.goal.turns + min((one.way_out for one in site.approaches), default=0)
    text = (
        "**The handover** is due, wherever the parties are. Whenever both agree, a guard takes the crew to "
        f"{label_of(site, site.goal.room)} and opens **{site.objective}**: {leaving} turns to finish and be outside."
    )
    return [Step(turn=min(site.clock[-2:][0].turn, site.clock[-1].turn - leaving - 1), text=text)]


def _city(site: Site) -> str:
    return f"{sentence(site.city.text)} A later call starts at Heat {site.city.heat}."


def premise_clock(site: Site, fixed: Sequence[Step]) -> list[Block]:
    in_order = sorted([*site.clock, *fixed], key=lambda step: step.turn)
    steps = [Line(step.text, style="tick", boxes=(step.turn,)) for step in in_order]
    note = Line(_HURRIED, style="note")
    if site.shape in TIMETABLED:
        return [Block([Line("By turn. Skip whatever the crew has prevented.", style="note"), *steps], "Timetable")]
    return [Block([note, *steps], "The clock, by turn")] if steps else []


def _longest_way(site: Site) -> int:
    if not site.approaches or site.shape == "siege":
        return 0
    others = (turns_by(site, one) for one in site.openings if one.kind != "duct")
    return max([*(one.turns for one in site.approaches), *others])


def hazard_die(site: Site, fixed: Sequence[Step]) -> list[Block]:
    hazard, last = site.hazard, max([_TURNS, _longest_way(site), *(step.turn + _LAST_GRACE for step in site.clock)])
    marked = tuple(step.turn for step in (*site.clock, *fixed))
    track = Line(style="track", boxes=tuple(range(1, last + 1)), marked=marked)
    steps = tightening_steps(site)
    faces = {
        Line("A turn and a roll, or a noise. After these, the patrol.", "1, an encounter."): hazard.encounters,
        Line("Hacks lose a Duration. **3, the building changes:**", "2, things expire."): hazard.changes,
        Line("if alerted; and at the alert, and each fight or noise after it.", "4, security tightens,"): steps,
    }
    blocks = [Block([track, patrol_line(site)], "Hazard die: d6 every turn inside")]
    for face, texts in faces.items():
        blocks += [
            Block([face, *ticks(texts[:1])], joined=True),
            *(Block([line], joined=True) for line in ticks(texts[1:])),
        ]
    return [*blocks, Block([Line("by 1d6, after the call. **6,** nothing.", "5, Heat falls")])]


def heat(site: Site) -> list[Block]:
    response = site.response
    track = Line(
        style="track", boxes=tuple(range(max(site.heat + _HEAT_TO_GAIN, site.city.heat), -1, -1)), marked=(site.heat,)
    )
    arrival = f"**{response.count} {response.text}** ({stats(response)}), with {response.gear}. {response.tactic}"
    lines = [
        Line(f"{arrival} Then reset Heat. From the call: {_within(site.arrival)}.", "At 0:"),
        *([] if site.clock else [Line(_city(site), f"After turn {CITY_SHIFTS}:")]),
    ]
    return [Block([track, *lines], f"Heat {site.heat}: {site.policed_by}")]


def _within(arrival: Arrival) -> str:
    chances = [f"{percent(chance)} within {count}" for count, chance in arrival.within.items()]
    return ", ".join([f"{first} turns" for first in chances[:1]] + chances[1:])


def network(site: Site, *, with_links: bool) -> list[Block]:
    whose = "Routes for either side" if site.shape == "siege" else "Routes to the objective"
    routes = paragraphs(f"{whose}, skill {site.skill}", [_route(site, one) for one in site.routes])
    return [*routes, *paragraphs("Ice and particulars", [*_particulars(site, with_links=with_links)])]


def _route(site: Site, route: Route) -> Line:
    entry, exploit = site.devices[route.devices[0]], route.exploit
    path, after = f"**{'–'.join(route.devices)}**", f"{turns(exploit.mean_turns)} turns, {percent(exploit.p_ice)} ice"
    does = f" {route.achieves} {route.left}".rstrip()
    if route.start == "internet":
        buyer, start = ("either side", "From outside:") if site.shape == "siege" else ("the crew", "From home:")
        shut = f"{path}. Shut until {buyer} buys {exploit.text}, for **{route.devices[0]}**"
        # Format 1 could spend the exploit on another device.
        return Line(f"{shut}; then {after}.{does}" if exploit.device == route.devices[0] else f"{shut}.", start)
    plain = f"{path}, {turns(route.mean_turns)} turns, {percent(route.p_ice)} ice"
    return Line(
        f"{plain}. With {exploit.text}, on **{exploit.device}**: {after}.{does}", f"From {named(site, entry.room)}:"
    )


def _particulars(site: Site, *, with_links: bool) -> Iterator[Line]:
    """Notes that the ice or the key already gives are left out, as is a second lock's."""
    said: set[str] = set()
    for letter, one in site.devices.items():
        known = one.role in ("terminal", "trap", "choke", "mainframe") or one.needs_exploit or one.note in said
        known |= bool(site.form) and one.role.partition("-")[0] in ("lock", "cameras")
        parts = [] if known else [one.note]
        said.add(one.note)
        if one.ice:
            parts.append(f"**{capitalised(one.ice.kind)} ice {one.ice.rating}, {one.ice.name}:** {one.ice.effect}")
        if with_links:
            parts.append(
                f"Linked to {', '.join(end for link in site.links if letter in link for end in link if end != letter)}."
            )
        yield Line(" ".join(filter(None, parts)), key=letter)


def bought(label: str, fact: str, source: Source) -> Line:
    return Line(f"{fact} Ask {source.who}; price: {source.price}.", label, style="tick")


def legwork(site: Site) -> list[Line]:
    back, third = site.doors[1], site.third_way
    if any(one.closed and one.kind == "hidden" for one in site.approaches):
        third = next((one for one in site.openings if one.kind != "duct"), third)
    facts = {
        "place": (
            "Where to go:",
            f"in {label_of(site, site.goal.room)}.",
        ),
        "ice": ("The network:", "routes, ice and the trap."),
        "pins": ("The back door:", f"its pins go {'-'.join(map(str, back.pins))}."),
        "third_way": (
            "A hidden way in:",
            f"the {third.name.lower()}, to {label_of(site, third.room)}, and any others.",
        ),
        "heat": ("Who would come,", "and at what Heat."),
    }
    if site.shape == "siege":
        facts["place"] = ("The enemy’s plan:", "when each wave sets out, and by which way.")
        del facts["pins"]
    return [bought(*facts[topic], site.legwork[topic]) for topic in facts if topic in site.legwork]
