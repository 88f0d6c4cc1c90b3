"""Cutting a printed sheet into articles, so that exports say just what its pages do."""

import re
from collections.abc import Iterator
from copy import copy
from html import escape

from bs4 import BeautifulSoup, Tag

from gen.document.model import Document
from gen.document.parts import joined
from gen.document.view import View
from gen.exchange.outline import Article, Outline, Picture
from gen.games.table_view import Sight, TableView
from gen.publish.linking import linked
from gen.publish.worlds import opened
from gen.render.html import fragment_of
from gen.render.png import png_of_drawing, size_of
from gen.render.style import Style
from gen.text import BOLD, capitalised, plain
from gen.worlds.model import Entity, World, place_of

_SECRET = re.compile(r"(^|\.)(secret|twist|betrayal|motive|behind|confession|truth)(\.|$)")
_LINES = ["p", "li", "tr"]
_KEPT = {"p", "ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td", "h1", "h2", "h3", "b", "i", "a", "details"}
_PICTURE_WIDTH = 1800


def outline_of(view: View, style: Style) -> Outline:
    """The sheet as one article, which is all that the players' copy or a book gives."""
    return _outline(view, style, _page(_printed(view, style)))


def outline_with_articles(document: Document, view: View, table: TableView, style: Style) -> Outline:
    found, places = opened(document), {sight.id: sight for sight in table.sights if sight.kind == "place"}
    page = _page(linked(_printed(view, style), found, document, {one.id: one.label for one in places.values()}))
    homes = {str(anchor["id"])[2:]: anchor for anchor in page.select("span[id^=e-]")}
    lines = {entity: anchor.find_parent([*_LINES, "h1", "h2", "h3"]) for entity, anchor in homes.items()}
    known = found.world.by_id()
    people = [
        _person(one, line, found.world) for one in known.values() if (line := lines.get(one.id)) and _has_note(one)
    ]
    for article in people:
        _link_name(known[article.id], lines[article.id], page)
    _fold_secrets(page)
    entries = {entity: entry for entity, anchor in homes.items() if (entry := _entry_of(known[entity], anchor))}
    rooms = [_place(known[entity], entry, places.get(entity)) for entity, entry in entries.items()]
    outline = _outline(view, style, page)
    outline.articles = [*rooms, *people, *_handouts(table)]
    return outline


def _printed(view: View, style: Style) -> str:
    return re.sub(r"\s+", " ", fragment_of(view, Style(templates=style.templates), "md", footed=False).body)


def _page(html: str) -> BeautifulSoup:
    page = BeautifulSoup(html, "html.parser")
    for unseen in page(["script", "style", "svg"]):
        unseen.decompose()
    return page


def _outline(view: View, style: Style, page: BeautifulSoup) -> Outline:
    drawings = dict.fromkeys(fragment_of(view, Style(templates=style.templates), "html").maps)
    pngs = [png_of_drawing(drawing, _PICTURE_WIDTH) for drawing in drawings]
    pictures = [Picture("Map", png, size_of(png)) for png in pngs]
    return Outline(plain(view.title), view.sheet, view.code, view.gm, _tidy(page), view.credits, pictures=pictures)


def _has_note(entity: Entity) -> bool:
    """A crowd with no name of its own is part of its room."""
    return entity.kind == "faction" or (entity.kind == "person" and (entity.proper or entity.name_field == "id"))


def _person(entity: Entity, line: Tag, world: World) -> Article:
    """Their own line or card, and then the other lines that have anything of theirs."""
    root = line.find_parent(class_="card") or line
    others = (
        span.find_parent(_LINES) for span in [*line.parents][-1].select(f'[data-part^="{entity.part}."]:not(:has(a))')
    )
    page = BeautifulSoup("", "html.parser")
    for one in {
        id(one): one for one in (root, *others) if one and not any(above is root for above in one.parents)
    }.values():
        page.append(twin := copy(one))
        twin.name = "div" if one is not line and one is root else "p"
        for cell in twin(["td", "th"]):
            cell.append(" ")
            cell.unwrap()
    _fold_secrets(page)
    at = place_of(entity.at, world.by_id()) or ""
    return Article(entity.id, entity.kind, capitalised(plain(entity.name)), _tidy(page), at)


def _link_name(entity: Entity, line: Tag | None, page: BeautifulSoup) -> None:
    """Everywhere else, it is a link already."""
    if name := line and line.find("span", attrs={"data-part": joined(entity.part, entity.name_field)}):
        name.wrap(page.new_tag("a", href=f"#e-{entity.id}"))


def _entry_of(entity: Entity, anchor: Tag) -> Tag | None:
    if entity.kind != "place" or entity.offstage:
        return None
    entry = anchor.find_parent("div", class_="entry", id=True)
    if not isinstance(entry, Tag) or entry.get("data-article"):
        return None
    entry["data-article"] = entity.id
    return entry


def _place(entity: Entity, entry: Tag, sight: Sight | None) -> Article:
    """A heading over a run of entries is moved out of the first, and the entry's own becomes its title."""
    for heading in entry("h2"):
        entry.insert_before(heading.extract())
    for heading in entry("h3"):
        aside = heading.find(class_="aside")
        heading.name, heading.string = "p", capitalised(aside.get_text().strip("()")) if aside else ""
    if (key := entry.find("code", class_="key")) and (name := key.find_next_sibling("dfn")):
        key.decompose()
        name.decompose()
    label = sight.label if sight else entity.label
    title = plain(f"{label} {entity.known_as or entity.name}").strip()
    scope, _, link = entity.part.rpartition(".")
    (inner := copy(entry)).attrs = {}
    return Article(entity.id, "place", title, _tidy(inner), link=link, scope=scope.rpartition(".")[0])


def _handouts(table: TableView) -> Iterator[Article]:
    def paragraphs(texts: list[str]) -> str:
        return "".join("<p>{}</p>".format(BOLD.sub(r"<b>\1</b>", escape(text))) for text in texts)

    if table.briefing:
        yield Article("briefing", "handout", "Briefing", paragraphs(table.briefing))
    for sight in {sight.id: sight for sight in table.sights if sight.kind == "handout"}.values():
        title = plain(f"{sight.name} ({sight.label})" if sight.label else sight.name)
        yield Article(sight.id, "handout", title, paragraphs([sight.text]))


def _fold_secrets(page: BeautifulSoup) -> None:
    """A line that is mostly secret is folded whole. From any other, the secret is moved to just below it."""
    secrets: dict[int, tuple[Tag, list[Tag]]] = {}
    for span in page.find_all("span", attrs={"data-part": _SECRET}):
        if isinstance(span, Tag) and (line := span.find_parent(["p", "li"])):
            secrets.setdefault(id(line), (line, []))[1].append(span)
    for line, spans in secrets.values():
        fold, inner = page.new_tag("details"), page.new_tag("p")
        label = next((one for one in line("b") if one.get_text() == "Secret:"), None)
        start = label or (
            line.contents[0] if 2 * sum(len(one.get_text()) for one in spans) > len(line.get_text()) else None
        )
        if start:
            inner.extend([start, *start.next_siblings])
            fold.append(inner)
            (line.find_parent("ul") or line).insert_after(fold)
        if label:
            label.decompose()


def _tidy(element: Tag) -> str:
    """With only the plain elements that any program shows."""
    for inner in [*element.find_all(True)]:
        inner.name = {"dfn": "b", "strong": "b", "em": "i"}.get(inner.name, inner.name)
        inner.attrs = {name: value for name, value in inner.attrs.items() if name in ("href", "data-article")}
        if not inner.get_text().strip() and inner.name not in ("td", "th"):
            inner.replace_with(inner.get_text())
        elif inner.name not in _KEPT and "data-article" not in inner.attrs:
            inner.unwrap()
    return element.decode_contents().replace("\xa0", " ").strip()
