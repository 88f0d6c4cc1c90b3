"""All that the pages of a site or a job say, and where, ready for a template that only lays it out."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from gen.games.job import grids, key, pitch, sections
from gen.games.job.model import Cover, Job, Site, SiteSheet, Step, read
from gen.games.pages import (
    GUTTER,
    Band,
    Block,
    Figure,
    Grid,
    Line,
    Pages,
    Paper,
    headed,
    height_of,
    paragraphs,
    rule_blocks,
)
from gen.games.reference import Rule
from gen.games.stored import Data
from gen.maps.buildings.drawing import STOREY_MARGINS, points_per_square
from gen.maps.buildings.packing import PAGE
from gen.maps.buildings.views import NARROWEST
from gen.maps.plan import SavedPlan

_ONE_SPREAD, _MOST_PAGES = 16, 4  # Rooms, and the pages for that many.
_MASTHEAD, _TITLE, _LEGEND, _SLACK = 52, 22, 34, 12  # Points.
_SMALLEST_PLAN, _LARGEST_PLAN = 200, 470
_SQUARES = (7.5, 7, 6.5, 6, 5.5)  # The least points to a square of the plan, as it is squeezed.
_STOREY_SQUARES, _MOST_BY_STOREY = (20, 9, 7.5, 6.5, 5.5), 6  # The most points to a square, and pages, above that.
_LOCKS = "Locks"  # The rule that is printed with the key.
_LEAD = 1.167  # Times the size of the text.


class HeistPage(NamedTuple):
    lead: str
    summary: Line
    bands: list[Band]


class _Matter(NamedTuple):
    lead: str
    occasion: str
    story: list[Block]
    grids: list[Grid]
    twist: list[Block]
    legwork: list[Line]
    fixed: Sequence[Step]
    covers: Sequence[Cover] = ()


def site_page(data: Data, *where: object) -> HeistPage:
    site = read(data, SiteSheet)
    lead = f"**{site.prize.title}.** {site.prize.text}"
    story, fixed = pitch.who_wants_what(site), sections.fixed_steps(site, "")
    return _heist(site, _Matter(lead, "", story, [], [], sections.legwork(site), fixed), Paper._make(where))


def job_page(data: Data, *where: object) -> HeistPage:
    job = read(data, Job)
    site = job.site or read(data["site"], Site)
    story, legwork = [*pitch.meet(job), *pitch.untold(job, site)], [*sections.legwork(site), *pitch.legwork(job)]
    mission, tables = job.mission, [*grids.centrepiece(job, site)]
    fixed = sections.fixed_steps(site, job.twist.text, grids.timetable(job, site))
    matter = _Matter(pitch.lead(job), mission.occasion, story, tables, pitch.twist(job), legwork, fixed, mission.covers)
    return _heist(site, matter, Paper._make(where))


def _heist(site: Site, matter: _Matter, paper: Paper) -> HeistPage:
    """If it would run over its pages, the plan gives up some room, and then rules that the players' copy has too."""
    squares, most = (_SQUARES, _MOST_PAGES) if len(site.rooms) <= _ONE_SPREAD else (_STOREY_SQUARES, _MOST_BY_STOREY)
    see_theirs = Rule("The rest", "are on the players’ copy.")
    kept = (one for one in site.rules if one.name == _LOCKS or {*one.tags} & {"public", "devices"} != {"public"})
    shortened = replace(site, rules=[*kept, see_theirs])
    tried = (_laid_out(one, matter, paper, square) for one in (site, shortened) for square in squares)
    fitting = (page for page in tried if sum(band.new_page for band in page.bands) < most)
    return next(fitting, None) or _laid_out(site, matter, paper, squares[0])


def _laid_out(site: Site, matter: _Matter, paper: Paper, square: float) -> HeistPage:
    """The pitch; a spread with the plan, its key and the clock; and the network. The rest goes where there is room."""
    height, summary = paper.room, pitch.summary(site, matter.occasion)
    rules = site.rules if paper.with_rules else []
    general = rule_blocks([rule for rule in rules if "devices" not in rule.tags and rule.name != _LOCKS])
    hacking = rule_blocks([rule for rule in rules if "devices" in rule.tags], "Hacking rules")
    ways, after, heat = sections.ways_in(site), sections.aftermath(site), sections.heat(site)
    legwork, twist = paragraphs("Legwork", matter.legwork), [*matter.twist]
    first = Pages(paper.width, height)
    tables = [*matter.grids, *([grids.approaches(site, matter.covers)] if site.approaches else ())]
    lead = _LEAD * height_of(Block([Line(matter.lead)]), paper.width / _LEAD)
    first.used = _MASTHEAD + lead + height_of(Block([summary]), paper.width)
    spare = first.left - sum(map(first.grid_height, tables))
    pages, storeys = Pages(paper.width, height, page=2, turned=True), _key(site, paper)
    beside_key = [
        *sections.reading_the_key(site, [rule for rule in rules if rule.name == _LOCKS]),
        *sections.premise_clock(site, matter.fixed),
        *sections.hazard_die(site, matter.fixed),
    ]
    allowed, square = square, min(square, _SQUARES[0], _best_plan(pages, site, _spread(storeys, beside_key)).square)
    beside_key = _with_those(
        beside_key,
        [twist, heat, general, hacking] if height and len(site.rooms) <= _ONE_SPREAD else [twist, heat],
        lambda more: _best_plan(pages, site, _spread(storeys, more)).square >= square,
    )
    first.place(_with_what_fits(first, matter.story, [twist, after, heat, ways], spare))
    for grid in tables:
        first.place_grid(grid)
    if filling := _with_what_fits(first, [], [legwork], first.left):
        first.place(filling)
    if _is_by_storey(site, paper):
        _storey_by_storey(pages, site, storeys, allowed)
        pages.place(beside_key)
    else:
        _plan_and_key(pages, site, paper, storeys, beside_key, [twist, heat, general, ways, after, legwork, hacking])
    diagram, network = site.diagram["size"], sections.network(site, with_links=paper.medium == "md")
    figure = Figure("network", paper.width, paper.width * (diagram[1] + 2) / diagram[0])
    rest = [network, legwork, twist, heat, ways, after, hacking, general]
    filling = _with_what_fits(first, [], [general, ways, after], first.left)
    last_page = pages.left if pages.page >= _MOST_PAGES else height or 0
    if square < _SQUARES[0] and _TITLE + figure.height + pages.tallest([*chain(*rest)]) > last_page:
        filling = _with_what_fits(first, filling, [hacking], first.left)
    if filling:
        first.place(filling)
    blocks = [*chain(*rest)]
    if _TITLE + figure.height + pages.tallest(blocks) > pages.left and len(site.rooms) <= _ONE_SPREAD:
        pages.turn()
    pages.place(blocks, f"Network: {site.network}".rstrip(": "), [figure], _TITLE + figure.height)
    return HeistPage(matter.lead, summary, [*first.bands, *pages.bands])


def _with_what_fits(pages: Pages, blocks: list[Block], loose: list[list[Block]], room: float) -> list[Block]:
    return _with_those(blocks, loose if pages.height else [], lambda more: pages.tallest(more) <= room)


def _with_those(blocks: list[Block], loose: list[list[Block]], fits: Callable[[list[Block]], bool]) -> list[Block]:
    """What is taken is removed from `loose`. Only the general rules are taken in part, and none is left alone."""
    for some in filter(None, loose):
        counts = [len(some), *range(len(some) - 2, 1, -1)] if some[0].heading == "Rules" else [len(some)]
        continued = any(block.heading == some[0].heading for block in blocks)
        offered = headed("", some) if continued else some
        if count := next((count for count in counts if fits([*blocks, *offered[:count]])), 0):
            blocks = [*blocks, *offered[:count]]
            some[:] = headed("Rules", some[count:])
    return blocks


def _is_by_storey(site: Site, paper: Paper) -> bool:
    return len(site.rooms) > _ONE_SPREAD and len(site.map.get("storeys", ())) > 1 and paper.is_paged


def _key(site: Site, paper: Paper) -> dict[int, list[Block]]:
    names = {storey["number"]: storey["name"] for storey in site.map.get("storeys", ())}
    storeys = key.entries(site, with_exits=paper.medium == "md", passages_last=not _is_by_storey(site, paper))
    for number, blocks in storeys.items():
        named = names.get(number, "") if len(names) > 1 else ""
        blocks[0] = blocks[0]._replace(subheading="Outside, passages and stairs" if number == key.PASSAGES else named)
    return storeys


def _spread(storeys: dict[int, list[Block]], beside_key: list[Block]) -> list[Block]:
    return [*(block for some in storeys.values() for block in some), *beside_key]


def _best_plan(pages: Pages, site: Site, blocks: list[Block]) -> Figure:
    """The largest that leaves room on its spread for these: across the page, or in one column."""
    (across, down), column = site.map["size"], (pages.width - GUTTER) / 2
    square = points_per_square([0, 0, across, down], pages.width, _LARGEST_PLAN if pages.height else PAGE[1])
    if pages.height and len(site.rooms) <= _ONE_SPREAD:
        first = blocks[: len(blocks) - pages.fitting(blocks[::-1], pages.height)]
        room = pages.height - _TITLE
        above = (room - _LEGEND - pages.tallest(first) - 1) / down
        inset = min(column / across, _LARGEST_PLAN / down)
        while inset > above and pages.tallest(first, inset * down + 2 * _LEGEND) > room:
            inset -= 0.25
        square = min(square, max(above, inset, _SQUARES[-1] - 0.5))
    return Figure("plan", across * square, down * square, square)


def _title(site: Site) -> str:
    return f"{site.name}: plan and key"


def _plan_and_key(
    pages: Pages,
    site: Site,
    paper: Paper,
    storeys: dict[int, list[Block]],
    beside_key: list[Block],
    loose: list[list[Block]],
) -> None:
    title, blocks = _title(site), _spread(storeys, beside_key)
    plan = _best_plan(pages, site, blocks)
    if paper.is_paged and plan.width <= (paper.width - GUTTER) / 2 + 0.01:
        pages.place(blocks, title, [plan], _TITLE, plan.height + 2 * _LEGEND)
    else:
        figures = [plan] if paper.layout == "page" else figures_for(site.map, paper, PAGE[1])
        pages.place(blocks, title, figures, _TITLE + plan.height + _LEGEND)
    if pages.height and not pages.bands[-1].figures:
        last = pages.bands.pop()
        pages.used, pages.turned = 0, True
        pages.place(_with_what_fits(pages, [*last.left, *last.right], loose, pages.left))


def _storey_by_storey(pages: Pages, site: Site, storeys: dict[int, list[Block]], largest: float) -> None:
    """As many as fit share a page. One that needs more starts on the left, so that its key faces it."""
    boxes = {storey["number"]: _with_margins(storey["box"]) for storey in site.map["storeys"]}
    square = min(largest, *(points_per_square(box, pages.width, PAGE[1] * 0.75) for box in boxes.values()))
    figures = [Figure("plan", box[2] * square, box[3] * square, square, number) for number, box in boxes.items()]

    def band(some: list[Figure]) -> tuple[float, list[Block]]:
        above = _stacked(some, pages.width) + (_TITLE + _LEGEND if some[0].storey == 1 else _SLACK)
        return above, [block for figure in some for block in storeys.get(figure.storey, ())]

    def height(some: list[Figure]) -> float:
        return band(some)[0] + pages.tallest(band(some)[1])

    while figures:
        facing = (pages.height or 0) - 2 * _SLACK if pages.page % 2 == 0 else 0
        if height(figures[:1]) > pages.left + facing or band(figures[:1])[0] + 3 * _SLACK > pages.left:
            pages.turn()
        count = max((n for n in range(1, len(figures) + 1) if height(figures[:n]) <= pages.left), default=1)
        above, blocks = band(figures[:count])
        pages.place(blocks, _title(site) if figures[0].storey == 1 else "", figures[:count], above)
        figures = figures[count:]


def _stacked(figures: Sequence[Figure], width: float) -> float:
    rows: list[list[Figure]] = []
    for figure in figures:
        if not rows or sum(one.width for one in rows[-1]) + figure.width > width - 1:
            rows.append([])
        rows[-1].append(figure)
    return sum(max(one.height for one in row) for row in rows)


def _with_margins(box: Sequence[int]) -> list[int]:
    left, top, right, bottom = STOREY_MARGINS
    return [0, 0, max(box[2] + left + right, NARROWEST), box[3] + top + bottom]


def figures_for(plan: SavedPlan, paper: Paper, height: float) -> list[Figure]:
    """The whole plan, or on a folded sheet each storey by itself."""
    if paper.layout == "page" or "storeys" not in plan:
        square = points_per_square([0, 0, *plan["size"]], paper.width, height)
        return [Figure("plan", plan["size"][0] * square, plan["size"][1] * square, square)]
    boxes = {storey["number"]: _with_margins(storey["box"]) for storey in plan["storeys"]}
    square = min(points_per_square(box, paper.width - GUTTER / 6, height * 0.6) for box in boxes.values())
    return [Figure("plan", box[2] * square, box[3] * square, square, number) for number, box in boxes.items()]


def briefing_page(public: Data, offer: list[str], *where: object) -> Band:
    paper = Paper._make(where)
    blocks = pitch.briefing(public, with_rules=paper.with_rules)
    pages = Pages(paper.width, None)
    pages.place(blocks)
    told = [*offer, f"{public['noun']} owned by {public['owner']}. {public['look']}"]
    used = _MASTHEAD + _TITLE + _LEGEND + 2 * _SLACK + sum(height_of(Block([Line(one)]), paper.width) for one in told)
    room = paper.height - used - pages.used if paper.is_paged else PAGE[1]
    return pages.bands[0]._replace(
        figures=figures_for(public["map"], paper, min(_LARGEST_PLAN, max(_SMALLEST_PLAN, room)))
    )
