"""The game master's pages: the story, and then a spread with the setting, its key and the Reality Die."""

import re
from collections.abc import Iterator

from gen.games.empire.model import Evening, Person, Place, Rung, read
from gen.games.empire.placing import DARK_FACES
from gen.games.pages import Band, Block, Figure, Line, Pages, Paper, as_large_as_fits, paragraphs, rule_blocks
from gen.games.stored import Data
from gen.maps.settings import HEIGHT, WIDTH
from gen.text import capitalised, listed, sentence

_COVER, _TITLE = 115, 22  # Points.
_SMALLEST = 0.75  # Of the page's width, for the picture.
_OVERRULES = "A ticked step overrules the key. Skip any that the Prophets have made impossible."
_Rules = dict[str, list[Block]]  # By heading.
MAT = {
    "boxes": (
        ("Good Thing", "On 5 or 6, you do it."),
        ("Bad Thing", "On 5 or 6, it does not happen."),
        ("Reality", "At or under the Reality Die, turn that die down."),
    ),
    "dark_faces": DARK_FACES,
    "turning_up": "Once it has been down to 2, a Reality box above the die may turn it up by one.",
}


def empire_page(data: Data, *where: object) -> list[Band]:
    evening, paper = read(data), Paper._make(where)
    if not paper.with_rules:
        return _laid_out(evening, paper, {}, {}, {})
    rules = {"How to play": rule_blocks(evening.rules, "")}
    job = {"Whoever is game master": rule_blocks(evening.taking_over, "")}
    # A long key leaves no room for the rules at the end, and they must not come between two of its entries.
    orders: list[tuple[_Rules, _Rules, _Rules]] = [(job, {}, rules), (rules, {}, job), (job, rules, {})]
    return min((_laid_out(evening, paper, *order) for order in orders), key=_turns)


def _turns(bands: list[Band]) -> int:
    return sum(band.new_page for band in bands)


def _laid_out(evening: Evening, paper: Paper, after_story: _Rules, before_key: _Rules, last: _Rules) -> list[Band]:
    def add(pages: Pages, rules: _Rules) -> None:
        for heading, blocks in rules.items():
            pages.place(blocks, heading, above=_TITLE)

    def story(pages: Pages) -> None:
        pages.place([*(_familiar(evening, block) for block in _story(evening)), *_dice_tables(evening)])
        add(pages, after_story)

    def ladder(pages: Pages) -> None:
        rungs = [_familiar(evening, at_rung(evening, rung)) for rung in evening.mat.track]
        pages.place(rungs, "As the Reality Die falls", above=_TITLE)
        add(pages, last)

    spread = Pages(paper.width, paper.room, page=2, turned=True)
    add(spread, before_key)
    key = [_familiar(evening, _entry(evening, place)) for place in evening.places]
    spare = (spread.left - _TITLE - spread.tallest(key)) * WIDTH / HEIGHT
    width = max(min(spare, paper.width), _SMALLEST * paper.width)
    picture = Figure("setting", width, width * HEIGHT / WIDTH)
    above = _TITLE + int(picture.height)
    # Two go overleaf, if any must, to stand side by side.
    count = len(key) if spare >= width else min(len(key) - 2, spread.fitting(key, spread.left - above))
    spread.place(key[:count], evening.setting.name, [picture], above)
    if spread.page == 2:
        spread.turn()
    if key[count:]:
        spread.place(key[count:])
    return [*as_large_as_fits(Pages(paper.width, paper.room, used=_COVER), story), *as_large_as_fits(spread, ladder)]


def _familiar(evening: Evening, block: Block) -> Block:
    """Once a block has named somebody, it uses their first name, except in bold."""
    met: set[str] = set()

    def called(found: re.Match[str]) -> str:
        name = found[0]
        short = name.split()[0] if name in met and not found.string.endswith("**", 0, found.start()) else name
        met.add(name)
        return short

    names = "|".join(re.escape(who.name) for who in evening.cast if len(who.name.split()) == 2)
    lines = [line._replace(text=re.sub(rf"\b({names})\b", called, line.text)) for line in block.lines]
    return block._replace(lines=lines) if names else block


def _story(evening: Evening) -> Iterator[Block]:
    left_out = f" Left out tonight: {listed(evening.excluded)}." if evening.excluded else ""
    when = Line(evening.era.detail + left_out, sentence(evening.era.text))
    where = Line(evening.setting.text, sentence(evening.setting.name))
    yield from paragraphs("Open with", [when, where, Line(evening.opening, style="note"), Line(evening.link)])
    cast = "; ".join(f"**{who.name}** in {who.place}" for who in evening.cast if who.role != "bystander")
    clues = listed(place.letter for place in evening.places if place.clues)
    truth = [
        Line(evening.plot.secret),
        Line(f"{cast}. Clues are in {clues}, and lead to {evening.plot.hidden}.", "In it:"),
    ]
    yield from paragraphs("What is really so", truth)
    yield from paragraphs("After the first clue", [Line(f"{evening.pursuer} {evening.sender}".strip())])
    yield from paragraphs("If a Prophet goes off alone", [Line(evening.aside, style="note")])


def _dice_tables(evening: Evening) -> Iterator[Block]:
    for heading, texts in (("When play slows: d6", evening.happenings), ("Bad Things: d6", evening.bad_things)):
        yield Block([Line(sentence(text), key=str(n), style="item") for n, text in enumerate(texts, 1)], heading)


def _entry(evening: Evening, place: Place) -> Block:
    people = [who for who in evening.cast if who.place == place.letter]
    holders = {place.id: "", **{who.id: f" ({who.name} has it)" for who in people}}
    lines = [Line(place.detail), Line(place.hazard, "Danger:", style="bullet")]
    if is_hidden := place.letter == evening.plot.hidden:
        lines.append(
            Line(
                evening.rebuff and f"{evening.rebuff} (Or wherever a clue is left.)", "Under two clues:", style="bullet"
            )
        )
        ways = (f"{sentence(way.text)} {way.cost}" for way in evening.ways_in)
        lines += [Line(way, "Or:" if n else "Past the front:", style="bullet") for n, way in enumerate(ways)]
        lines.append(Line(evening.plot.behind, "Behind it:", style="panel"))
    lines += [_person(who) for who in people]
    lines += [
        Line(f"**{capitalised(it.name)}**{holders[it.at]}. {it.text}", style="bullet")
        for it in evening.things
        if it.at in holders
    ]
    lines += [Line(clue, f"Clue, {place.adds}:" if place.adds else "Clue:", style="bullet") for clue in place.clues]
    lines += [Line(place.lead, f"To find {evening.plot.hidden}:", style="bullet")]
    lines += [Line(_showdown(evening), "The showdown:", style="panel")] if is_hidden else []
    aside = "where it all leads" if is_hidden else "" if place.in_plot else "off the trail"
    return Block(
        [line for line in lines if line.text], subheading=place.name, anchor=place.letter, key=place.letter, aside=aside
    )


def _showdown(evening: Evening) -> str:
    roll = "**Roll** for their choice; on a miss it only half works, and they say who pays for the rest."
    return f"{evening.plot.showdown} {roll} Bad Thing: {evening.stakes}." if evening.stakes else evening.plot.showdown


def _person(who: Person) -> Line:
    doing = f", is {who.doing}" if who.doing else ""
    bargain = sentence(
        "; ".join(f"{verb} {what}" for verb, what in (("wants", who.wants), ("offers", who.offers)) if what)
    )
    secret = f" **Secret:** {who.secret}" if who.secret else ""
    return Line(f"**{who.name}**, {who.text}{doing}. {bargain}{secret}", style="bullet")


def at_rung(evening: Evening, rung: Rung) -> Block:
    ladder, mind, neighbour = evening.ladder, evening.intelligence, evening.playing("neighbour").name
    prophets = listed(who.name for who in evening.prophets)
    also = {
        6: [
            Line(f"Play the opening, and let {neighbour} ask for help. The Prophets are {prophets}."),
            Line(_OVERRULES, style="note"),
        ],
        5: [Line(text, "Elsewhere:") for text in ladder.small],
        4: [Line(text, "Elsewhere:") for text in ladder.large],
        3: [Line("The first time, swap these pages for their Prophet."), Line(ladder.handover, "If they want more:")],
        2: [
            Line(f"**{mind.name}**. {mind.voice}", "The mind:"),
            Line(f"“{evening.message}”", "It passes on a message:"),
            Line("Whoever does as it asks may turn the die up by one."),
        ],
        1: [
            Line(text, f"If {theme} has loomed larger:")
            for theme, text in zip(evening.themes, evening.endings, strict=False)
        ],
    }
    step = [Line(text, style="tick") for face, text in evening.plot.steps.items() if face == str(rung.face)]
    lines = [*step, *also.get(rung.face, ())]
    return Block(lines, subheading=rung.text, die=rung.face, is_die_dark=rung.face in DARK_FACES)
