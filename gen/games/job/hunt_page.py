"""All that the page for Snake Eyes says."""

from gen.games.job.model import Marked, read
from gen.games.job.people import allegiance, stats
from gen.games.pages import Band, Line, Pages, paragraphs, rule_blocks
from gen.games.stored import Data

MOVING = (
    "The crew starts at home (H) and moves up to three streets a day, between dots. "
    "Anything done at a lettered place takes the rest of that day."
)


def hunt_page(data: Data, width: float) -> Band:
    marked = read(data, Marked)
    hunt, hunter, informer, mapped = marked.hunt, marked.hunter, marked.informer, bool(marked.escape)
    force = f"{hunt.force.count} {hunt.force.text} ({stats(hunt.force)})"
    leaned_on = f"{informer.role} ({stats(informer)}, {allegiance(informer)}), is being leaned on"
    who = [
        Line(f"**{hunter.name}** ({stats(hunter)}, {allegiance(hunter)}) leads {force}."),
        Line(f"**{informer.name}**, {leaned_on}. Wants {informer.wants}; offers {informer.offers}."),
        Line(hunt.secret, "The truth:"),
        *(Line(clue, "Clue:", style="tick") for clue in hunt.clues),
    ]
    ways = [
        Line(way.text, f"{way.name}:", key if mapped else "") for way, key in zip(hunt.ways, "XYZWVUT", strict=False)
    ]
    hideouts = [
        Line(one.text + (f" **But:** {one.secret}" if one.secret else ""), key=key if mapped else "")
        for one, key in zip(marked.hideouts, "ABCDEFG", strict=False)
    ]
    closing = (
        "Tick a step each day, and whenever a roll in the open fails. A night in a fresh hideout skips that day’s tick."
    )
    if mapped:
        closing += " Each step puts up the roadblock with its number, which takes a hard roll to pass."
    steps = [Line(step, style="tick", boxes=(number,)) for number, step in enumerate(hunt.steps, 1)]
    calls = [Line(call, f"{number}.") for number, call in enumerate(marked.close_calls, 1)]
    moving = [Line(f"{MOVING} Roll for each day on the move, and again at a bridge.")] if mapped else []
    blocks = [
        *paragraphs("Who, and why", who),
        *paragraphs("Ways out", ways),
        *paragraphs("Places to lie low", hideouts),
    ]
    blocks += paragraphs("Closing in", [Line(closing), *steps]) + paragraphs("Crossing town: d6", [*moving, *calls])
    pages = Pages(width, None)
    pages.place([*blocks, *rule_blocks(marked.rules)])
    return pages.bands[0]
