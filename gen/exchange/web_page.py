"""Tables in a saved web page. Nothing that it links to is fetched."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from gen import limits
from gen.errors import UserError
from gen.exchange.cells import Grid, Line
from gen.exchange.draft import RESERVED

_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]


def is_page(text: str) -> bool:
    return bool(re.match(r"\s*<[!?a-zA-Z]", text) and re.search(r"(?i)<(table|html|ol|ul)\b", text))


def page_grids(text: str, *, first_line: int = 1) -> Iterator[Grid]:
    """Its lists are read only if it has no tables, since they are mostly menus."""
    if text.count("<") > limits.TAGS:
        raise UserError(f"It is over the limit of {limits.TAGS:,} tags.", fix="Copy out the table that you want.")
    page = BeautifulSoup(text, "html.parser")
    for unseen in page(["script", "style", "template", "nav", "sup"]):
        unseen.decompose()
    title, cells = "", 0
    kinds = ["table"] if page.find("table") else ["ol", "ul"]
    for element in page([*_HEADINGS, *kinds]):
        if element.name in _HEADINGS:
            title = _text(element)
        elif not element.find(kinds):
            grid = _table(element, limits.CELLS - cells) if element.name == "table" else _list(element)
            grid.title, grid.line = grid.title or title, (element.sourceline or 1) + first_line - 1
            cells += sum(len(line.cells) for line in grid.lines)
            yield grid


def _text(element: Tag) -> str:
    """Its own words. A page may leave cells unclosed, which puts the rest of the row inside the first."""
    words = []
    for inner in element.descendants:
        if isinstance(inner, Tag) and inner.name in ("td", "th", "tr", "li"):
            if element.name in ("td", "th") and inner.name == "li":
                continue
            break
        words.append(" " if isinstance(inner, Tag) and inner.name in ("br", "p", "div") else "")
        words.append(str(inner) if type(inner) is NavigableString else "")
    return " ".join(RESERVED.sub("", "".join(words)).split())


def _list(element: Tag) -> Grid:
    return Grid(lines=[Line(item.sourceline or 0, [_text(item)]) for item in element("li")])


def _table(element: Tag, room: int) -> Grid:
    """A cell that spans rows is repeated in each, and one that spans columns stands in the first."""
    caption, lines, is_headed = element.find("caption"), list[Line](), list[bool]()
    hanging: dict[int, tuple[int, str]] = {}  # By column: the line before which it ends, and its words.
    for part in element(["tr", "td", "th"]):
        if part.name == "tr" or not lines:
            lines.append(Line(part.sourceline or 0, []))
            is_headed.append(True)
        cells = lines[-1].cells
        room += len(cells)
        if part.name != "tr":
            across, down = (_span(part, name) for name in ("colspan", "rowspan"))
            hanging[len(cells)] = (len(lines) - 1 + down, words := _text(part))
            cells += [words, *[""] * (across - 1)]
            is_headed[-1] &= part.name == "th" or not words
        while hanging.get(len(cells), (0,))[0] >= len(lines):
            cells.append(hanging[len(cells)][1])
        if (room := room - len(cells)) < 0:
            raise UserError(f"It is over the limit of {limits.CELLS:,} cells.")
    heading = lines.pop(0).cells if lines and is_headed[0] else []
    return Grid(heading, lines, _text(caption) if isinstance(caption, Tag) else "")


def _span(cell: Tag, name: str) -> int:
    typed = str(cell.get(name, "1"))[:4]
    return max(1, int(typed)) if typed.isdecimal() else 1
