"""An outing's pages: the pitch and its centrepiece, and then a spread with the lines, their key and the clock."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import convert

from gen.games.everling import centrepieces, hyres
from gen.games.everling.model import City, Outing, Station, Stop, Surroundings, read
from gen.games.pages import Band, Block, Figure, Line, Pages, Paper, as_large_as_fits, paragraphs, rule_blocks
from gen.games.reference import Rule
from gen.games.stored import Data
from gen.maps import city, course, transit
from gen.text import capitalised, listed, sentence

_PITCH, _TITLE, _CAPTION = 125, 22, 26  # Points.
_LAST_PAGE = 4
_STEPS_HAPPEN = "Each happens, even if its ghost has had a favour. Then they are sorry, and a roll against it is at +1."
_SMALLEST_CITY = 0.74  # Of the page's width, so that its words stay readable.


def outing_page(data: Data, *where: object) -> list[Band]:
    outing, paper = read(data), Paper._make(where)
    first, spread = Pages(paper.width, paper.room, used=_PITCH), Pages(paper.width, paper.room, page=2, turned=True)
    _first_page(first, outing)
    smallest_city = _TITLE + _CAPTION + _SMALLEST_CITY * paper.width * city.HEIGHT / city.WIDTH
    city_fits = first.left >= smallest_city
    if city_fits:
        _city(first, outing.city, outing.district)
    else:
        first.bands = as_large_as_fits(Pages(paper.width, paper.room, used=_PITCH), partial(_first_page, outing=outing))
    lines = Figure("lines", paper.width, paper.width * transit.HEIGHT / transit.WIDTH)
    rules = rule_blocks(outing.rules, "How to be a ghost") if paper.with_rules else []
    race = centrepieces.the_race(outing) if outing.shape == "race" else ()
    blocks = [*(_entry(outing, stop) for stop in outing.stops[:-1]), *race, *_ends(outing), *_clock(outing)]
    spread.place([*blocks, *centrepieces.the_hunter(outing), *rules], "The lines", [lines], _TITLE + lines.height)
    if spread.left > spread.tallest([*_favours(outing)]):
        spread.place([*_favours(outing)])
        extras = []
    else:
        extras = [*_favours(outing)]
    if spread.page < _LAST_PAGE:
        spread.turn()

    def last_page(pages: Pages) -> None:
        words = [Block([Line(one.text, f"{one.name}:") for one in outing.words], "Words you will hear")]
        pages.place([*extras, *centrepieces.side_shows(outing), *(words if paper.with_rules else ())])
        if not city_fits and pages.left >= smallest_city:
            _city(pages, outing.city, outing.district)

    if city_fits:
        return [*first.bands, *as_large_as_fits(spread, last_page)]
    last_page(spread)
    return [*first.bands, *spread.bands]


def _first_page(pages: Pages, outing: Outing) -> None:
    hook, patron = outing.hook, outing.stops[0].ghost
    cast = "; ".join(
        f"**{one.ghost.id}**, {one.ghost.known_as or one.ghost.role}, at {one.label}"
        for one in outing.stops
        if one.ghost.role
    )
    told = [Line(hook.briefing, f"{patron.id} adds:"), Line(centrepieces.opening_time(outing.shape, hook.opens))]
    truth = [Line(hook.secret), Line(f"{cast}.", "In it:")]
    pages.place(
        [
            Block([one for one in told if one.text], "Tell the party"),
            Block([one for one in truth if one.text], "What is going on"),
        ]
    )
    headings = [clue.about for clue in hook.clues]
    pages.place_grid(centrepieces.notebook(hook.question, headings, outing.ends, [centrepieces.solution(outing)]))
    if outing.shape == "concert":
        pages.place_grid(centrepieces.ledger(outing))
    elif outing.shape == "race":
        track = Figure("course", pages.width, pages.width * course.HEIGHT / course.WIDTH)
        pages.place([], "The course", [track], _TITLE + track.height)
    elif grid := centrepieces.timetable(outing):
        pages.place_grid(grid)


def _city(pages: Pages, whole: City, district: Surroundings | None) -> None:
    width = min(pages.width, (pages.left - _TITLE - _CAPTION) * city.WIDTH / city.HEIGHT)
    width = pages.width if width < _SMALLEST_CITY * pages.width else width
    figure = Figure("city", width, width * city.HEIGHT / city.WIDTH)
    pages.place(
        [], f"In {district.district}" if district else "Where it all is", [figure], _TITLE + figure.height + _CAPTION
    )


def _entry(outing: Outing, stop: Stop) -> Block:
    place, trouble = stop.place, stop.trouble
    lines = [
        Line(" ".join([place.text, place.play, *place.touches]).strip()),
        Line(place.secret, "Closer:", style="bullet"),
    ]
    if stop.landmark:
        lines.append(Line(f"{stop.landmark.text} {stop.landmark.today}", f"{stop.landmark.name}:", style="bullet"))
    lines += [Line(f"{trouble.text} {trouble.choice}".strip(), "Trouble:", style="bullet"), *_ghost(outing, stop)]
    lines.append(Line(sentence("; ".join(_extras_at(outing, stop))), "See also:", style="bullet"))
    aside = "" if outing.district else stop.district
    return Block(
        [one for one in lines if one.text], subheading=place.name, anchor=stop.label, key=stop.label, aside=aside
    )


def _extras_at(outing: Outing, stop: Stop) -> Iterator[str]:
    """They are printed after the rules."""
    yield from (f"teaches **{one.name}**" for one in outing.exploits if one.stop == stop.number)
    if outing.shortcut.start == stop.number:
        yield f"knows a **short cut** to {outing.shortcut.to}"
    if outing.shape != "concert" and outing.concert.stop == stop.number:
        yield f"a **concert** in hyre {outing.concert.hyre}"
    if outing.shape != "race" and outing.race.stop == stop.number:
        yield "a **race**"


def _ghost(outing: Outing, stop: Stop) -> Iterator[Line]:
    ghost = stop.ghost
    looks = "; ".join(filter(None, (f"“{ghost.said}”" if ghost.said else "", ghost.avatar)))
    role = f", {ghost.known_as}," if ghost.known_as else ""
    swaps = f" **Swaps hyre\xa0{ghost.swaps}.**" if ghost.swaps else ""
    pledges = f" **Pledges\xa0{ghost.pledge}.**" if ghost.pledge else ""
    bargain = f"{sentence(f'Wants {ghost.wants}')} {sentence(f'Offers {ghost.offers}')}{swaps}{pledges}"
    yield Line(f"{sentence(f'**{ghost.id}** ({looks}){role} is {ghost.doing}')} {bargain}", style="bullet")
    for it in (it for it in outing.things if it.at == ghost.entity):
        yield Line(f"**{capitalised(it.name)}.** {it.text}", style="bullet")
    means = [f" ({clue.about}: **{clue.means}**)" for clue in outing.hook.clues if clue.stop == stop.number]
    for text, meaning in zip(stop.clues, [*means, *[""] * len(stop.clues)], strict=False):
        yield Line(text + meaning, "Clue:", style="tick")
    if ghost.role == "rival":
        yield Line(outing.hook.confession, "Shown another clue:", style="bullet")


def _ends(outing: Outing) -> Iterator[Block]:
    hook, answer = outing.hook, outing.stops[-1]
    when = {"race": "right; shut to all but racers", "concert": "right"}
    for end in outing.ends:
        lines, aside = [Line(" ".join(filter(None, (end.place.play, end.place.secret))) or end.place.text)], "wrong"
        if end is answer:
            ways = {"The way in:": hook.front, "Or by the fourth dimension:": hook.sideways}
            ways["Inside:"] = f"{answer.place.play} {hook.hidden}".strip()
            lines = [
                *(Line(text, label, style="bullet") for label, text in ways.items() if text),
                *_ghost(outing, answer),
            ]
            aside = when.get(outing.shape, f"right, from hyre {hook.opens}")
        yield Block(lines, subheading=end.place.name, anchor=end.label, key=end.label, aside=aside)
    options = (Line(option, style="tick") for option in hook.options)
    yield Block([Line(hook.finale), *options], f"The ending, at {answer.label}")


def _purse(start: int, purse: Sequence[int], marked: Sequence[int] = ()) -> list[Line]:
    hours = Line(label="Time", style="track", boxes=tuple(range(start, hyres.LAST + 1)), marked=tuple(marked))
    return [hours, Line(label="Purse", style="track", boxes=tuple(purse))]


def _clock(outing: Outing) -> Iterator[Block]:
    steps, note = outing.hook.steps, Line(_STEPS_HAPPEN, style="note")
    lines = [Line(step.text, f"After {hyres.LAST}:" if step is steps[-1] else f"Hyre {step.hyre}:") for step in steps]
    yield Block([*_purse(outing.start, outing.purse, [step.hyre for step in steps]), *lines, note], "The clock")


def _favours(outing: Outing) -> Iterator[Block]:
    cut = outing.shortcut
    lines = [
        Line(
            f"**{one.name}**, an exploit that works once, on a roll. {one.effect} On a miss: {one.risk}",
            f"{outing.numbered(one.stop).ghost.id} ({one.stop}) teaches",
        )
        for one in outing.exploits
    ]
    way = f"a short cut between {cut.start} and {cut.to}, at once. {sentence(cut.text)} {cut.cost}"
    lines.append(Line(way, f"{outing.numbered(cut.start).ghost.id} ({cut.start}) knows"))
    yield Block(lines, "For a favour, too")
    freezing = "They may freeze until any hyre that they hold, but meet no step of the clock, and so lose by each."
    yield Block([*map(Line, outing.notables), Line(freezing, style="note")], "If the party waits")


def ticket_page(public: Data, *where: object) -> list[Band]:
    """From the players' own view."""
    paper, hook, patron = Paper._make(where), public["hook"], public["patron"]
    *stops, end = convert(public["stops"], list[Station])
    ends = [end, *convert([public["branch"], *public["others"]], list[Station])]
    pages = Pages(paper.width, paper.room, used=_PITCH)
    lines = Figure("lines", paper.width, paper.width * transit.HEIGHT / transit.WIDTH)
    tonight = [
        Line(hook["briefing"], f"{patron['id']}, {patron['avatar']}, at 1:"),
        Line(centrepieces.opening_time(public["shape"], hook["opens"])),
    ]
    tonight += _advertised(public)
    swaps = (f" **Swaps hyre\xa0{one['swaps']}.**" for one in public["stops"])
    seen = [
        Line(stop.place.text + swap, f"{stop.place.name}.", stop.label)
        for stop, swap in zip(stops, swaps, strict=False)
    ]
    blocks = [
        *paragraphs("Tonight", tonight),
        Block(_purse(public["start"], public["purse"])),
        *paragraphs("The stops", seen),
    ]
    pages.place(blocks, "", [lines], lines.height)
    pages.place_grid(
        centrepieces.notebook(
            hook["question"], hook["headings"], ends, [Line("Any two clues will tell you which.", style="note")]
        )
    )
    if paper.with_rules:
        rules, words = (convert(public[name], list[Rule]) for name in ("rules", "words"))
        pages.turn()
        pages.place([*rule_blocks(rules, "How to be a ghost"), *rule_blocks(words, "Words you will hear")])
        _city(pages, convert(public["city"], City), convert(public["district"], Surroundings | None))
    return pages.bands


def _advertised(public: Data) -> Iterator[Line]:
    concert, race = public["concert"], public["race"]
    short = f"is {concert['short']} hyres short"
    if public["shape"] == "concert":
        yield Line(f"**{concert['title']}** {short}. Ghosts will pledge some, for favours.")
    else:
        yield Line(
            f"**{concert['title']}** plays at {concert['stop']} in hyre {concert['hyre']}, and {short}.", "Also:"
        )
    if hunter := public["hunter"]:
        yield Line(f"{hunter['text']} It moves a stop an hour.", f"{hunter['name']} is after you.")
    if public["shape"] == "race":
        legs = f"The legs run through {listed(map(str, race['through']))}: visit one first for +1 there."
        yield Line(f"{centrepieces.race_rule(race['riders'])} {legs} Then pick a finish. Fourth or better qualifies.")
    else:
        yield Line(f"**{race['crew']}** race newcomers at {race['stop']}, and give members lifts.", "Also:")
