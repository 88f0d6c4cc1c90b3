"""The game master's pages: the story, and then a spread with the setting, its key and the Reality Die."""

from collections.abc import Iterator

from gen.games.empire.model import Evening, Person, Place, Rung, read
from gen.games.pages import Band, Block, Figure, Line, Pages, Paper, as_large_as_fits, paragraphs, rule_blocks
from gen.games.stored import Data
from gen.maps.settings import HEIGHT, WIDTH
from gen.text import capitalised, listed, sentence

_COVER, _TITLE = 115, 22  # Points.
_OVERRULES = "A ticked step overrules the key. Skip any that the Prophets have made impossible."


def empire_page(data: Data, *where: object) -> list[Band]:
    evening, paper = read(data), Paper._make(where)
    picture = Figure("setting", paper.width, paper.width * HEIGHT / WIDTH)

    def story(pages: Pages) -> None:
        pages.place([*_story(evening), *_dice_tables(evening)])
        if paper.with_rules:
            pages.place(rule_blocks(evening.taking_over, ""), "Whoever is game master", above=_TITLE)

    def ladder(pages: Pages) -> None:
        pages.place([at_rung(evening, rung) for rung in evening.mat.track], "As the Reality Die falls", above=_TITLE)
        if paper.with_rules:
            pages.place(rule_blocks(evening.rules, ""), "How to play", above=_TITLE)

    spread = Pages(paper.width, paper.room, page=2, turned=True)
    key = [_entry(evening, place) for place in evening.places]
    above = _TITLE + picture.height
    # Two go overleaf, if any must, to stand side by side.
    count = len(key) if above + spread.tallest(key) <= spread.left else len(key) - 2
    spread.place(key[:count], evening.setting.name, [picture], above)
    if spread.page == 2:
        spread.turn()
    if key[count:]:
        spread.place(key[count:])
    return [*as_large_as_fits(Pages(paper.width, paper.room, used=_COVER), story), *as_large_as_fits(spread, ladder)]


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
    yield from paragraphs("If a Prophet goes off alone", [Line(evening.aside, style="note")])


def _dice_tables(evening: Evening) -> Iterator[Block]:
    for heading, texts in (("When play slows: d6", evening.happenings), ("Bad Things: d6", evening.bad_things)):
        yield Block([Line(sentence(text), key=str(n), style="item") for n, text in enumerate(texts, 1)], heading)


def _entry(evening: Evening, place: Place) -> Block:
    people = [who for who in evening.cast if who.place == place.letter]
    holders = {place.id: "", **{who.id: f" ({who.name} has it)" for who in people}}
    lines = [Line(place.detail), Line(place.hazard, "Danger:", style="bullet")]
    if is_hidden := place.letter == evening.plot.hidden:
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
    lines += [Line(evening.plot.showdown, "The showdown:", style="panel")] if is_hidden else []
    aside = "where it all leads" if is_hidden else "" if place.in_plot else "off the trail"
    return Block(
        [line for line in lines if line.text], subheading=place.name, anchor=place.letter, key=place.letter, aside=aside
    )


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
    return Block([*step, *also.get(rung.face, ())], subheading=rung.text, die=rung.face)
