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
_STEPS_HAPPEN = (
    "Each happens as its hour begins, just after a walk arrives. Skip one that the party has made impossible. Tell "
    "only what the party would see, never why; show an attack coming. With no time to go to its stop, they may settle "
    "it by text (roll). If frozen, they meet it on waking, at -1."
)
_WRONG_DOOR = (
    "Its entry happens when it opens, and they learn the right place. They can dash here at once, for a mark of "
    "corruption each; then every ending takes a roll, at -1."
)
_WRONG_HALL = "They learn the right one, and can dash here at once, for a mark of corruption each."
_AT_A_GLANCE = ("Hyres", "Rolls", "Harm")
_LOST = "The party can only watch as the clock runs out."
_SMALLEST_CITY = 0.74  # Of the page's width, so that its words stay readable.


def outing_page(data: Data, *where: object) -> list[Band]:
    outing, paper = read(data), Paper._make(where)
    rules = rule_blocks(outing.rules, "How to be a ghost") if paper.with_rules else []
    words = rule_blocks(outing.words, "Words you will hear") if paper.with_rules else []
    trial = Pages(paper.width, paper.room, used=_PITCH)
    _first_page(trial, outing, rules)
    if trial.page > 1:
        rules, words = [], [*rules, *words]
    first = Pages(paper.width, paper.room, used=_PITCH)
    opening = as_large_as_fits(first, partial(_first_page, outing=outing, rules=rules))
    shows = [*centrepieces.side_shows(outing)]
    glance = [Line(rule.text, f"{rule.name}:") for rule in outing.rules if rule.name in _AT_A_GLANCE]
    box = [Block(glance, "At a glance")] if glance and paper.with_rules and paper.is_paged else []
    for extras, last in (([*shows, *box], words), (box, [*shows, *words]), (shows, words), ([], [*shows, *words])):
        spread, back = _spread(outing, paper, extras), last
        if spread.page < _LAST_PAGE:
            break
    if spread.page < _LAST_PAGE:
        spread.turn()
    if back:
        spread.place(back)
    if spread.left >= _TITLE + _CAPTION + _SMALLEST_CITY * paper.width * city.HEIGHT / city.WIDTH:
        _city(spread, outing.city, outing.district)
    return [*opening, *spread.bands]


def _spread(outing: Outing, paper: Paper, extras: Sequence[Block]) -> Pages:
    spread = Pages(paper.width, paper.room, page=2, turned=True)
    lines = Figure("lines", paper.width, paper.width * transit.HEIGHT / transit.WIDTH)
    race = centrepieces.the_race(outing) if outing.shape == "race" else ()
    entries = (_entry(outing, stop) for stop in outing.stops[:-1])
    blocks = [*entries, *race, *_ends(outing), *_clock(outing), *centrepieces.the_hunter(outing), *extras]
    spread.place(blocks, "The lines", [lines], _TITLE + lines.height)
    return spread


def _first_page(pages: Pages, outing: Outing, rules: Sequence[Block]) -> None:
    hook, patron = outing.hook, outing.stops[0].ghost
    cast = "; ".join(
        f"**{one.ghost.id}**, {one.ghost.known_as or one.ghost.role}, at {one.label}"
        for one in outing.stops
        if one.ghost.role
    )
    told = [
        Line(hook.briefing, f"{patron.id} adds:"),
        Line(centrepieces.opening_time(outing.shape, hook.opens, hook.wait)),
    ]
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
    if rules:
        pages.place(rules)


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
    lines += _favours(outing, stop)
    if stop is outing.stops[0]:
        lines.append(Line(outing.hook.company, style="bullet"))
    if shows := [*_shows_at(outing, stop)]:
        lines.append(Line(f"{listed(shows)} (after the clock).", "Side-show:", style="bullet"))
    aside = "" if outing.district else stop.district
    return Block(
        [one for one in lines if one.text], subheading=place.name, anchor=stop.label, key=stop.label, aside=aside
    )


def _favours(outing: Outing, stop: Stop) -> Iterator[Line]:
    name = stop.ghost.id
    for one in (one for one in outing.exploits if one.stop == stop.number):
        yield Line(
            f"**{one.name}** (once; roll). {one.effect} On a miss: {one.risk}", f"{name} teaches", style="bullet"
        )
    if (cut := outing.shortcut).start == stop.number:
        way = f"a **short cut** to {cut.to} and back, at once. {sentence(cut.text)} {cut.cost}"
        yield Line(way, f"{name} knows", style="bullet")


def _shows_at(outing: Outing, stop: Stop) -> Iterator[str]:
    if outing.shape != "concert" and outing.concert.stop == stop.number:
        yield f"a **concert** in hyre {outing.concert.hyre}"
    if outing.shape != "race" and outing.race.stop == stop.number:
        yield "a **race**"


def _terms(swaps: int, pledge: int) -> str:
    swap = f" **Swaps hyre\xa0{swaps}.**" if swaps else ""
    return f"{swap} **Pledges\xa0{pledge}.**" if pledge else swap


def _ghost(outing: Outing, stop: Stop) -> Iterator[Line]:
    ghost = stop.ghost
    looks = "; ".join(filter(None, (f"“{ghost.said}”" if ghost.said else "", ghost.avatar)))
    role = f", {ghost.known_as}," if ghost.known_as else ""
    bargain = (
        f"{sentence(f'Wants {ghost.wants}')} {sentence(f'Offers {ghost.offers}')}{_terms(ghost.swaps, ghost.pledge)}"
    )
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
    is_shut = outing.shape not in when
    for end in outing.ends:
        lines = [Line(" ".join(filter(None, (end.place.play, end.place.secret))) or end.place.text)]
        aside = f"wrong, from hyre {hook.opens}" if is_shut else when[outing.shape].replace("right", "wrong")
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
    lost = [Line(f"No reward. {hook.lost or _LOST}", "Fifth or worse:")] if outing.shape == "race" else []
    astray = [Line(_WRONG_DOOR, "From a wrong place:")] if is_shut else []
    if outing.shape == "concert":
        astray = [Line(_WRONG_HALL, "From a wrong place:")]
    yield Block(
        [Line(f"{hook.finale} Anyone absent joins in by text."), *options, *lost, *astray],
        f"The ending, at {answer.label}",
    )


def _purse(start: int, purse: Sequence[int], marked: Sequence[int] = ()) -> list[Line]:
    hours = Line(label="Time", style="track", boxes=tuple(range(start, hyres.LAST + 1)), marked=tuple(marked))
    return [hours, Line(label="Purse", style="track", boxes=tuple(purse))]


def _clock(outing: Outing) -> Iterator[Block]:
    steps = outing.hook.steps
    lines = [Line(step.text, f"After {hyres.LAST}:" if step is steps[-1] else f"Hyre {step.hyre}:") for step in steps]
    lines += [Line(_STEPS_HAPPEN, style="note"), *(Line(one, "If they wait:") for one in outing.notables)]
    yield Block([*_purse(outing.start, outing.purse, [step.hyre for step in steps]), *lines], "The clock")


def ticket_page(public: Data, *where: object) -> list[Band]:
    """From the players' own view."""
    paper, hook, patron = Paper._make(where), public["hook"], public["patron"]
    *stops, end = convert(public["stops"], list[Station])
    ends = [end, *convert([public["branch"], *public["others"]], list[Station])]
    pages = Pages(paper.width, paper.room, used=_PITCH)
    lines = Figure("lines", paper.width, paper.width * transit.HEIGHT / transit.WIDTH)
    tonight = [
        Line(hook["briefing"], f"{patron['id']}, {patron['avatar']}, at 1:"),
        Line(centrepieces.opening_time(public["shape"], hook["opens"], hook["wait"])),
    ]
    tonight += _advertised(public)
    swaps = (_terms(one["swaps"], one["pledge"]) for one in public["stops"][: len(stops)])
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
        pledges = "Ghosts pledge for favours, and most at the right place. Any two of your hyres count as one."
        yield Line(f"**{concert['title']}** {short}. {pledges}")
    else:
        yield Line(
            f"**{concert['title']}** plays at {concert['stop']} in hyre {concert['hyre']}, and {short}.", "Also:"
        )
    if hunter := public["hunter"]:
        yield Line(
            f"{hunter['text']} It searches a stop an hour. {centrepieces.STAKES}", f"{hunter['name']} is after you."
        )
    if public["shape"] == "race":
        legs = f"The legs run through {listed(map(str, race['through']))}: visit one first for +1 there."
        stakes = "Fifth or worse loses the reward."
        yield Line(f"{centrepieces.race_rule(race['riders'])} {legs} {centrepieces.FINISH} {stakes}")
    else:
        yield Line(f"**{race['crew']}** race newcomers at {race['stop']}, and give members lifts.", "Also:")
