"""All that the pages of a site or a job say, and where, ready for a template that only lays it out."""

from collections.abc import Sequence
from typing import NamedTuple

from gen.games.job import key, pitch, sections
from gen.games.job.blocks import GUTTER, Band, Block, Figure, Line, Pages, height_of
from gen.games.job.model import Job, Site, SiteSheet, read
from gen.games.stored import Data
from gen.maps.buildings.drawing import STOREY_MARGINS, points_per_square
from gen.maps.buildings.packing import PAGE
from gen.maps.buildings.views import NARROWEST
from gen.maps.plan import Plan

_ONE_SPREAD = 16  # Rooms.
_MASTHEAD, _TITLE, _LEGEND, _SLACK = 52, 22, 32, 14  # Points.
_SMALLEST_PLAN, _LARGEST_PLAN = 250, 470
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


def site_page(data: Data, *where: object) -> HeistPage:
    site = read(data, SiteSheet)
    lead = f"**{site.prize.title}.** {site.prize.text}"
    return _heist(site, lead, [*pitch.prize(site), *sections.ways_in(site)], sections.legwork(site), Sheet._make(where))


def job_page(data: Data, *where: object) -> HeistPage:
    job = read(data, Job)
    site = job.site or read(data["site"], Site)
    story = [*pitch.meet(job), *pitch.untold(job, site), *sections.ways_in(site)]
    return _heist(site, pitch.lead(job), story, [*sections.legwork(site), *pitch.legwork(job)], Sheet._make(where))


def _heist(site: Site, lead: str, story: list[Block], legwork: list[Line], sheet: Sheet) -> HeistPage:
    """The pitch; a spread with the plan, its key and the clock; and the network. The rest goes where there is room."""
    summary = pitch.summary(site)
    pages = Pages(sheet.width, sheet.height - _SLACK if sheet.is_paged else None)
    pages.used = (
        _MASTHEAD
        + _LEAD * height_of(Block([Line(lead)]), sheet.width / _LEAD)
        + height_of(Block([summary]), sheet.width)
    )
    rules = site.rules if sheet.with_rules else []
    general = sections.rules([rule for rule in rules if "devices" not in rule.tags])
    hacking = sections.rules([rule for rule in rules if "devices" in rule.tags], "Hacking rules")
    loose = [sections.paragraphs("Legwork", legwork), general, hacking]
    _with_what_fits(pages, story, loose)
    pages.turn()
    _plan_and_key(pages, site, sheet, loose)
    diagram = site.diagram["size"]
    figure = Figure("network", sheet.width, sheet.width * (diagram[1] + 2) / diagram[0])
    blocks = [*sections.network(site, with_links=sheet.medium == "md"), *(block for some in loose for block in some)]
    if _TITLE + figure.height + pages.tallest(blocks) > pages.left and len(site.rooms) <= _ONE_SPREAD:
        pages.turn()
    pages.place(blocks, f"Network{f': {site.network}' if site.network else ''}", [figure], _TITLE + figure.height)
    return HeistPage(lead, summary, pages.bands)


def _with_what_fits(pages: Pages, blocks: list[Block], loose: list[list[Block]]) -> None:
    for some in loose:
        if pages.height and pages.tallest([*blocks, *some]) <= pages.left:
            blocks = [*blocks, *some]
            some.clear()
    pages.place(blocks)


def _plan_and_key(pages: Pages, site: Site, sheet: Sheet, loose: list[list[Block]]) -> None:
    names = {storey["number"]: storey["name"] for storey in site.map.get("storeys", ())}
    storeys = key.entries(site, with_exits=sheet.medium == "md")
    for number, blocks in storeys.items():
        blocks[0] = blocks[0]._replace(subheading=names.get(number, "") if len(storeys) > 1 else "")
    clock, title = sections.clock(site), f"{site.name}: plan and key"
    if len(site.rooms) > _ONE_SPREAD and len(names) > 1 and sheet.is_paged:
        _storey_by_storey(pages, site, storeys, title)
        pages.place(clock)
        return
    blocks = [*(block for some in storeys.values() for block in some), *clock]
    room = 2 * (pages.height or PAGE[1]) - _TITLE - _LEGEND - pages.tallest(blocks) - 3 * _SLACK
    figures = figures_for(site.map, sheet, min(_LARGEST_PLAN, max(_SMALLEST_PLAN, room)) if sheet.is_paged else PAGE[1])
    pages.place(blocks, title, figures, _TITLE + figures[0].height + _LEGEND)
    if pages.height and not pages.bands[-1].figures:
        last = pages.bands.pop()
        pages.page, pages.used = pages.page - 1, pages.height
        pages.turn()
        _with_what_fits(pages, [*last.left, *last.right], loose)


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
