"""All that the pages of a site or a job say, and where, ready for a template that only lays it out."""

from collections.abc import Sequence
from typing import NamedTuple

from gen.games.job import grids, key, pitch, sections
from gen.games.job.blocks import GUTTER, Band, Block, Figure, Grid, Line, Pages, height_of
from gen.games.job.model import Job, Site, SiteSheet, read
from gen.games.stored import Data
from gen.maps.buildings.drawing import STOREY_MARGINS, points_per_square
from gen.maps.buildings.packing import PAGE
from gen.maps.buildings.views import NARROWEST
from gen.maps.plan import Plan

_ONE_SPREAD, _MOST_PAGES = 16, 4  # Rooms, and the pages for that many.
_MASTHEAD, _TITLE, _LEGEND, _SLACK = 50, 22, 32, 6  # Points.
_SMALLEST_PLAN, _LARGEST_PLAN = 200, 470
_SMALLEST_SQUARE, _ROOMY_SQUARE = 5.5, 8
_LEAD = 1.167  # Times the size of the text.


class Sheet(NamedTuple):
    """What the template knows of where it is printing."""

    width: float
    height: float
    medium: str
    layout: str
    with_rules: bool

    @property
    def is_paged(self) -> bool:
        return self.medium == "pdf" and self.layout == "page"


class HeistPage(NamedTuple):
    lead: str
    summary: Line
    bands: list[Band]


class _Matter(NamedTuple):
    lead: str
    story: list[Block]
    grids: list[Grid]
    twist: list[Block]
    legwork: list[Line]


def site_page(data: Data, *where: object) -> HeistPage:
    site = read(data, SiteSheet)
    lead = f"**{site.prize.title}.** {site.prize.text}"
    return _heist(site, _Matter(lead, pitch.who_wants_what(site), [], [], sections.legwork(site)), Sheet._make(where))


def job_page(data: Data, *where: object) -> HeistPage:
    job = read(data, Job)
    site = job.site or read(data["site"], Site)
    story, legwork = [*pitch.meet(job), *pitch.untold(job, site)], [*sections.legwork(site), *pitch.legwork(job)]
    matter = _Matter(pitch.lead(job), story, [*grids.centrepiece(job, site)], pitch.twist(job), legwork)
    return _heist(site, matter, Sheet._make(where))


def _heist(site: Site, matter: _Matter, sheet: Sheet) -> HeistPage:
    """If it would run over four pages, the plan gives up some room to the rules."""
    tried = (
        _laid_out(site, matter, sheet, count) for count in range(len(site.rules)) if len(site.rooms) <= _ONE_SPREAD
    )
    fitting = (page for page in tried if sum(band.new_page for band in page.bands) < _MOST_PAGES)
    return next(fitting, None) or _laid_out(site, matter, sheet, 0)


def _laid_out(site: Site, matter: _Matter, sheet: Sheet, rules_by_key: int) -> HeistPage:
    """The pitch; a spread with the plan, its key and the clock; and the network. The rest goes where there is room."""
    height, summary = sheet.height - _SLACK if sheet.is_paged else None, pitch.summary(site)
    rules = site.rules if sheet.with_rules else []
    general = sections.rules([rule for rule in rules if "devices" not in rule.tags])
    hacking = sections.rules([rule for rule in rules if "devices" in rule.tags], "Hacking rules")
    ways, after, legwork = (
        sections.ways_in(site),
        sections.aftermath(site),
        sections.paragraphs("Legwork", matter.legwork),
    )
    first, tables = Pages(sheet.width, height), [*matter.grids, *([grids.approaches(site)] if site.approaches else ())]
    lead = _LEAD * height_of(Block([Line(matter.lead)]), sheet.width / _LEAD)
    first.used = _MASTHEAD + lead + height_of(Block([summary]), sheet.width)
    spare = first.left - sum(map(first.grid_height, tables))
    # What the spread has no room for, with a plan that can be read, goes on the first page or the last.
    pages, twist, heat = Pages(sheet.width, height, page=2, turned=True), [*matter.twist], sections.heat(site)
    beside_key = [*twist, *sections.hazard_die(site), *heat]
    roomy = min(_ROOMY_SQUARE, _best_plan(pages, site, sections.hazard_die(site)).square)
    if _best_plan(pages, site, beside_key).square < roomy:
        beside_key = sections.hazard_die(site)
    else:
        twist, heat = [], []
    if rules_by_key:
        beside_key, general = (
            [*beside_key, *general[:rules_by_key]],
            sections.headed("More rules", general[rules_by_key:]),
        )
    first.place(_with_what_fits(first, matter.story, [twist, after, heat, ways], spare))
    for grid in tables:
        first.place_grid(grid)
    if filling := _with_what_fits(first, [], [legwork], first.left):
        first.place(filling)
    _plan_and_key(pages, site, sheet, beside_key, [twist, heat, general, ways, after, legwork, hacking])
    if filling := _with_what_fits(first, [], [general, ways, after, hacking if rules_by_key else []], first.left):
        first.place(filling)
    diagram = site.diagram["size"]
    figure = Figure("network", sheet.width, sheet.width * (diagram[1] + 2) / diagram[0])
    blocks = [
        *sections.network(site, with_links=sheet.medium == "md"),
        *legwork,
        *twist,
        *heat,
        *ways,
        *after,
        *hacking,
        *general,
    ]
    if _TITLE + figure.height + pages.tallest(blocks) > pages.left and len(site.rooms) <= _ONE_SPREAD:
        pages.turn()
    pages.place(blocks, f"Network{f': {site.network}' if site.network else ''}", [figure], _TITLE + figure.height)
    return HeistPage(matter.lead, summary, [*first.bands, *pages.bands])


def _with_what_fits(pages: Pages, blocks: list[Block], loose: list[list[Block]], room: float) -> list[Block]:
    """What is taken is removed from `loose`. Only rules are taken in part."""
    for some in (some for some in loose if some and pages.height):
        counts = range(len(some), 0, -1) if some[0].heading in ("Rules", "More rules") else [len(some)]
        if count := next((count for count in counts if pages.tallest([*blocks, *some[:count]]) <= room), 0):
            blocks = [*blocks, *some[:count]]
            some[:] = sections.headed("More rules", some[count:])
    return blocks


def _key(site: Site, *, with_exits: bool = False) -> dict[int, list[Block]]:
    names = {storey["number"]: storey["name"] for storey in site.map.get("storeys", ())}
    storeys = key.entries(site, with_exits=with_exits)
    for number, blocks in storeys.items():
        blocks[0] = blocks[0]._replace(subheading=names.get(number, "") if len(storeys) > 1 else "")
    return storeys


def _spread(site: Site, storeys: dict[int, list[Block]], beside_key: list[Block]) -> list[Block]:
    return [*(block for some in storeys.values() for block in some), *sections.premise_clock(site), *beside_key]


def _best_plan(pages: Pages, site: Site, beside_key: list[Block]) -> Figure:
    """The largest that leaves room on its spread for the key and the clock: across the page, or in one column."""
    (across, down), column = site.map["size"], (pages.width - GUTTER) / 2
    square = points_per_square([0, 0, across, down], pages.width, _LARGEST_PLAN if pages.height else PAGE[1])
    if pages.height and len(site.rooms) <= _ONE_SPREAD:
        blocks = _spread(site, _key(site), beside_key)
        first = blocks[: len(blocks) - pages.fitting(blocks[::-1], pages.height)]
        room = pages.height - _TITLE
        above = (room - _LEGEND - pages.tallest(first) - 1) / down
        inset = min(column / across, _LARGEST_PLAN / down)
        while inset > _SMALLEST_SQUARE and pages.tallest(first, inset * down + 2 * _LEGEND) > room:
            inset -= 0.25
        square = min(square, max(above, inset, _SMALLEST_SQUARE))
    return Figure("plan", across * square, down * square, square)


def _plan_and_key(pages: Pages, site: Site, sheet: Sheet, beside_key: list[Block], loose: list[list[Block]]) -> None:
    storeys, title = _key(site, with_exits=sheet.medium == "md"), f"{site.name}: plan and key"
    if len(site.rooms) > _ONE_SPREAD and len(site.map.get("storeys", ())) > 1 and sheet.is_paged:
        _storey_by_storey(pages, site, storeys, title)
        pages.place(_spread(site, {}, beside_key))
        return
    blocks, plan = _spread(site, storeys, beside_key), _best_plan(pages, site, beside_key)
    if sheet.is_paged and plan.width <= (sheet.width - GUTTER) / 2 + 0.01:
        pages.place(blocks, title, [plan], _TITLE, plan.height + 2 * _LEGEND)
    else:
        figures = [plan] if sheet.layout == "page" else figures_for(site.map, sheet, PAGE[1])
        pages.place(blocks, title, figures, _TITLE + plan.height + _LEGEND)
    if pages.height and not pages.bands[-1].figures:
        last = pages.bands.pop()
        pages.used, pages.turned = 0, True
        pages.place(_with_what_fits(pages, [*last.left, *last.right], loose, pages.left))


def _storey_by_storey(pages: Pages, site: Site, storeys: dict[int, list[Block]], title: str) -> None:
    """As many as fit share a page. One that needs more starts on the left, so that its key faces it."""
    boxes = {storey["number"]: _with_margins(storey["box"]) for storey in site.map["storeys"]}
    square = min(points_per_square(box, pages.width, PAGE[1] * 0.75) for box in boxes.values())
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
        pages.place(blocks, title if figures[0].storey == 1 else "", figures[:count], above)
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


def figures_for(plan: Plan, sheet: Sheet, height: float) -> list[Figure]:
    """The whole plan, or on a folded sheet each storey by itself."""
    if sheet.layout == "page" or "storeys" not in plan:
        square = points_per_square([0, 0, *plan["size"]], sheet.width, height)
        return [Figure("plan", plan["size"][0] * square, plan["size"][1] * square, square)]
    boxes = {storey["number"]: _with_margins(storey["box"]) for storey in plan["storeys"]}
    square = min(points_per_square(box, sheet.width - GUTTER / 6, height * 0.6) for box in boxes.values())
    return [Figure("plan", box[2] * square, box[3] * square, square, number) for number, box in boxes.items()]


def briefing_page(public: Data, offer: list[str], *where: object) -> Band:
    sheet = Sheet._make(where)
    blocks = pitch.briefing(public, with_rules=sheet.with_rules)
    pages = Pages(sheet.width, None)
    pages.place(blocks)
    told = [*offer, f"Owned by {public['owner']}. {public['look']}"]
    used = _MASTHEAD + _TITLE + _LEGEND + 2 * _SLACK + sum(height_of(Block([Line(one)]), sheet.width) for one in told)
    room = sheet.height - used - pages.used if sheet.is_paged else PAGE[1]
    return pages.bands[0]._replace(
        figures=figures_for(public["map"], sheet, min(_LARGEST_PLAN, max(_SMALLEST_PLAN, room)))
    )
