"""What a site's pages say besides its key: the ways in, the clock, the network and the legwork."""

from collections.abc import Iterator, Sequence

from gen.games.job.blocks import Block, Line
from gen.games.job.key import label_of, named, patrol_line, stats, turns
from gen.games.job.model import Arrival, Route, Rule, Site, Source
from gen.text import capitalised, percent, sentence

_TURNS, _CITY_SHIFTS = 24, 12


def headed(heading: str, blocks: Sequence[Block]) -> list[Block]:
    return [block._replace(heading=heading) if not index else block for index, block in enumerate(blocks)]


def paragraphs(heading: str, lines: Sequence[Line]) -> list[Block]:
    return headed(heading, [Block([line]) for line in lines if line.text])


def ticks(texts: Sequence[str]) -> list[Line]:
    return [Line(text, style="tick") for text in texts]


def ways_in(site: Site) -> list[Block]:
    front, back = site.doors[0], site.doors[1]
    lines = [
        Line(f"into {named(site, front.between[1])}, which is open. A cover story: {site.cover}", "By the front,"),
        Line(
            f"from {named(site, back.between[0])} into {named(site, back.between[1])}, past a pinned lock.",
            "By the back,",
        ),
    ]
    for one in (one for one in site.crawls if one.kind != "duct"):
        lines.append(
            Line(f"from {named(site, one.start)} to {named(site, one.room)}. {one.cost}", f"By the {one.name.lower()},")
        )
    return paragraphs("Ways in", lines)


def clock(site: Site) -> list[Block]:
    hazard, response = site.hazard, site.response
    track = Line(style="track", boxes=tuple(range(1, _TURNS + 1)), marked=(_CITY_SHIFTS,))
    heat = Line(style="track", boxes=tuple(range(max(site.heat, site.city.heat), -1, -1)), marked=(site.heat,))
    tightening = "if it is alerted. Also take a step at the alert and at each fight. The last is the call for help."
    arrival = f"**{response.count} {response.text}** ({stats(response)}), with {response.gear}. {response.tactic}"
    city = (
        f"{sentence(site.city.text)} A call after that starts at Heat {site.city.heat}: {_within(site.city.arrival)}."
    )
    return [
        Block([track], "Hazard die: d6 every turn inside"),
        Block([patrol_line(site)]),
        Block([Line("After these, the patrol.", "On 1, an encounter."), *ticks(hazard.encounters)]),
        Block([Line("Each hack loses a Duration; drugs and passes wear off.", "On 2, things expire.")]),
        Block([Line(label="On 3, the building changes."), *ticks(hazard.changes)]),
        Block([Line(tightening, "On 4, security tightens,"), *ticks(hazard.tightening)]),
        Block([Line("by 1d6, after the call. **On 6,** nothing.", "On 5, Heat falls")]),
        Block(
            [heat, Line(f"{arrival} Then reset Heat. From the call: {_within(site.arrival)}.", "At 0:")],
            f"Heat {site.heat}: {site.policed_by}",
        ),
        Block([Line(city, f"After turn {_CITY_SHIFTS}:")]),
    ]


def _within(arrival: Arrival) -> str:
    chances = [f"{percent(chance)} within {count}" for count, chance in arrival.within.items()]
    return ", ".join([f"{first} turns" for first in chances[:1]] + chances[1:])


def network(site: Site, *, with_links: bool) -> list[Block]:
    routes = paragraphs(f"Routes to the objective, at skill {site.skill}", [_route(site, one) for one in site.routes])
    return [*routes, *paragraphs("Ice and particulars", [*_particulars(site, with_links=with_links)])]


def _route(site: Site, route: Route) -> Line:
    entry, exploit = site.devices[route.devices[0]], route.exploit
    path, after = f"**{'–'.join(route.devices)}**", f"{turns(exploit.mean_turns)} turns, {percent(exploit.p_ice)} ice"
    if route.start == "internet":
        shut = f"{path}. Shut until the crew buys {exploit.text}, for **{route.devices[0]}**"
        # Format 1 could spend the exploit on another device.
        return Line(f"{shut}; then {after}." if exploit.device == route.devices[0] else f"{shut}.", "From home:")
    plain = f"{path}, {turns(route.mean_turns)} turns, {percent(route.p_ice)} ice"
    return Line(f"{plain}. With {exploit.text}, on **{exploit.device}**: {after}.", f"From {named(site, entry.room)}:")


def _particulars(site: Site, *, with_links: bool) -> Iterator[Line]:
    """Notes that the ice or the key already gives are left out, as is a second lock's."""
    said: set[str] = set()
    for letter, one in site.devices.items():
        known = one.role in ("terminal", "trap", "choke", "mainframe") or one.needs_exploit or one.note in said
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
    return Line(f"{fact} From {source.who}; price: {source.price}.", label, style="tick")


def legwork(site: Site) -> list[Line]:
    terminal = next((letter for letter, _ in site.with_role("terminal")), "")
    back, third, response = site.doors[1], site.third_way, site.response
    facts = {
        "place": (
            "Where it is:",
            f"{named(site, site.goal.room)}. {site.staff[-1].name} and terminal **{terminal}** know too.",
        ),
        "ice": ("The network:", f"the routes and their ice, and that {site.decoy}’s terminal is a trap."),
        "pins": ("The back door:", f"its pins go {'-'.join(map(str, back.pins))}."),
        "third_way": ("A hidden way in:", f"the {third.name.lower()}, to {label_of(site, third.room)}."),
        "heat": ("Who would come:", f"{response.text}, at Heat {site.heat}, and what changes after 2 a.m."),
    }
    return [bought(*facts[topic], site.legwork[topic]) for topic in facts if topic in site.legwork]


def rules(some: Sequence[Rule], heading: str = "Rules") -> list[Block]:
    return paragraphs(heading, [Line(rule.text, f"{rule.name}:") for rule in some])
