"""A floor plan as SVG."""

from collections.abc import Iterator

from gen.maps import svg
from gen.maps.furniture import PIECES, draw_furniture
from gen.maps.plan import (
    LABEL_STYLES,
    Box,
    Doorway,
    Label,
    PlacedToken,
    Plan,
    Square,
    edge_of,
    label_box,
    squares_inside,
)
from gen.maps.squares import walls
from gen.maps.tokens import ALIVE

WALL = 0.3
_DITHER = 0.25
_PROP_LINE = 0.11
_TOKEN = 0.5  # Its radius.


def draw_plan(plan: Plan, link_prefix: str | None = None, low_ink: bool = False) -> str:
    """With a `link_prefix`, a click on a room goes to its entry."""
    elements = [*_solid(Box(*plan["shell"]), _DITHER * (2 if low_ink else 1)), *draw_rooms(plan, low_ink)]
    if link_prefix is not None:
        linked = (space for space in plan["spaces"] if "link" in space)
        elements += [svg.link(link_prefix + space["link"], svg.polygon(space["outline"])) for space in linked]
    return svg.drawing(Box(0, 0, *plan["size"]), "Map", elements)


def draw_rooms(plan: Plan, low_ink: bool = False) -> list[str]:
    spaces = plan["spaces"]
    indoors = [space for space in spaces if not space.get("outdoor")]
    shaded = [space for space in indoors if space.get("secret") or space.get("shade")]
    floor = {square for space in indoors for square in squares_inside(space["outline"])}
    return [
        svg.path((svg.polygon(s["outline"]) for s in spaces if s.get("outdoor")), "#fff", 0.06, dashes=(0.3, 0.2)),
        svg.path((svg.polygon(space["outline"]) for space in indoors), "#fff"),
        svg.path(_grid(floor), width=0.05, ink=svg.GREY),
        svg.path((svg.polygon(space["outline"]) for space in shaded), svg.GREY),
        draw_furniture(plan["furniture"]),
        *(draw_furniture({mark["kind"]: [mark["at"]]}) for mark in plan["marks"]),
        draw_furniture(plan.get("props", {}), _PROP_LINE),
        svg.path(map(svg.line, walls(plan)), width=plan.get("wall", WALL) / (2 if low_ink else 1), cap="round"),
        *draw_doors(plan["doors"]),
        *draw_labels(plan["labels"]),
        *draw_tokens(plan.get("tokens", [])),
    ]


def _solid(shell: Box, step: float) -> Iterator[str]:
    rows = range(1, int(shell.height / step))
    lines = (
        svg.line([(shell.x + step * (1 + row % 2), y), (shell.x + shell.width, y)])
        for row in rows
        for y in [shell.y + row * step]
    )
    yield svg.path(lines, width=0.11, dashes=(0.11, 2 * step - 0.11))
    yield svg.path([svg.rectangle(*shell)], width=0.12)


def _grid(floor: set[Square]) -> Iterator[str]:
    for across, down in ((1, 0), (0, 1)):
        inner = {(x, y) for x, y in floor if (x - down, y - across) in floor}
        for x, y in sorted(inner):
            if (x - across, y - down) not in inner:
                length = 1
                while (x + across * length, y + down * length) in inner:
                    length += 1
                yield svg.line([(x, y), (x + across * length, y + down * length)])


def draw_doors(doors: list[Doorway]) -> Iterator[str]:
    leaves: dict[str, list[str]] = {"door": [], "lock": [], "pins": [], "secret": []}
    letters = []
    for door in doors:
        (x1, y1), (x2, y2) = edge_of(door)
        centre = ((x1 + x2) / 2, (y1 + y2) / 2)
        if door["kind"] == "secret":
            leaves["secret"].append(svg.circle(*centre, 0.48))
            letters.append(svg.text("S", *centre, 0.8))
        elif door["kind"] != "open":
            size = (0.5, 0.8) if x1 == x2 else (0.8, 0.5)
            leaves[door["kind"]].append(svg.rectangle(*Box.around(centre, *size)))
    yield svg.path(leaves["door"] + leaves["secret"] + leaves["lock"], "#fff", 0.1)
    yield svg.path(leaves["pins"], "#000", 0.1)
    yield svg.path(map(_keyhole, (door for door in doors if door["kind"] == "lock")), "#000")
    yield from letters


def _keyhole(door: Doorway) -> str:
    (x1, y1), (x2, y2) = edge_of(door)
    return svg.circle((x1 + x2) / 2, (y1 + y2) / 2, 0.18)


def draw_labels(labels: list[Label]) -> Iterator[str]:
    for name, style in LABEL_STYLES.items():
        boxes = (svg.rectangle(*label_box(label)) for label in labels if label["style"] == name)
        yield svg.path(boxes, style.paper, 0.04 if name == "code" else 0)
    for label in labels:
        style = LABEL_STYLES[label["style"]]
        yield svg.text(label["text"], label["at"][0], label["at"][1], style.size, style.font, style.ink)


def draw_tokens(tokens: list[PlacedToken]) -> Iterator[str]:
    for dark, paper in ((False, "#fff"), (True, "#000")):
        yield svg.path(
            (svg.circle(token["at"][0], token["at"][1], _TOKEN) for token in tokens if token["dark"] == dark),
            paper,
            0.08,
        )
    for token in tokens:
        x, y = token["at"]
        yield svg.text(token["glyph"], x, y, 0.88, "GeistMono-Bold", "#fff" if token["dark"] else "#000")


def draw_legend(entries: list[list[str]], columns: int, column_width: float = 9.5) -> str:
    """Each entry is a symbol and its meaning.

    A symbol is a door, furniture, a label's style, a token's glyph, `solid` or `passage`.
    """
    rows = -(-len(entries) // columns)
    elements: list[str] = []
    doors: list[Doorway] = []
    stubs = []
    for index, (symbol, meaning) in enumerate(entries):
        column, row = divmod(index, rows)
        x, y = column * column_width + 0.2, row * 1.6 + 0.8
        if symbol == "solid":
            elements += _solid(Box(x, y - 0.5, 2, 1), _DITHER)
        elif symbol == "passage":
            elements.append(svg.path([svg.rectangle(x, y - 0.45, 2, 0.9)], svg.GREY))
            stubs += [svg.line([(x, y + side), (x + 2, y + side)]) for side in (-0.45, 0.45)]
        elif symbol in PIECES:
            scale = round(1.4 / PIECES[symbol].depth, 2)
            elements.append(f'<g transform="translate({svg.number(x + 0.5)} {svg.number(y - 0.7)}) scale({scale})">')
            elements += [draw_furniture({symbol: [[0, 0, 0]]}), "</g>"]
        elif len(symbol) == 1:
            elements += draw_tokens([{"glyph": symbol, "at": (x + 1, y), "dark": symbol in ALIVE}])
        elif symbol == "square":
            elements.append(svg.path([svg.rectangle(x + 0.5, y - 0.5, 1, 1)], "#fff", 0.06))
        elif symbol in LABEL_STYLES:
            elements += draw_labels([{"text": "a" if symbol == "code" else "1", "at": [x + 1, y], "style": symbol}])
        else:
            stubs.append(svg.line([(x, y), (x + 2, y)]))
            doors.append({"edge": [x + 0.5, y, x + 1.5, y], "kind": symbol})
        elements.append(svg.text(meaning, x + 2.5, y, 1, "Charter-Regular", anchor="start"))
    elements += [svg.path(stubs, width=WALL * 0.8), *draw_doors(doors)]
    return svg.drawing(Box(0, 0, columns * column_width, rows * 1.6), "Legend", elements)
