"""The few SVG elements that maps are made of. Styles are attributes, which is all the PDF renderer reads."""

from collections.abc import Iterable, Sequence
from html import escape

from gen.maps.plan import Box

GREY = "#ddd"
UNIT = 10  # Drawing units to a grid square: renderers round very small font sizes.
_FONTS = {
    "Archivo-Bold": 'font-family="Archivo" font-weight="700"',
    "GeistMono-Bold": 'font-family="Geist Mono" font-weight="700"',
    "GeistMono-Regular": 'font-family="Geist Mono"',
    "Charter-Regular": 'font-family="Charter"',
    "Charter-Italic": 'font-family="Charter" font-style="italic"',
}


def number(squares: float) -> str:
    return f"{round(squares * UNIT, 1):g}"


def line(points: Iterable[Sequence[float]]) -> str:
    steps, across, down = list[str](), "", ""
    for x, y in ((number(x), number(y)) for x, y in points):
        steps.append(f"H{x}" if y == down else f"V{y}" if x == across else f"{'L' if steps else 'M'}{x} {y}")
        across, down = x, y
    return "".join(steps)


def polygon(points: Iterable[Sequence[float]]) -> str:
    return line(points) + "Z"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def circle(x: float, y: float, radius: float) -> str:
    """As four curves, which print much faster than arcs."""
    r, k = number(radius), number(radius * 0.5523)
    j = number(radius * 0.4477)
    return f"M{number(x - radius)} {number(y)}c0-{k} {j}-{r} {r}-{r}s{r} {j} {r} {r}s-{j} {r}-{r} {r}s-{r}-{j}-{r}-{r}Z"


def path(
    shapes: Iterable[str],
    fill: str = "none",
    width: float = 0,
    ink: str = "#000",
    dashes: Sequence[float] = (),
    cap: str = "",
) -> str:
    """Many shapes as one element, which prints far faster than one each."""
    drawn = "".join(shapes)
    stroke = f' stroke="{ink}" stroke-width="{number(width)}" stroke-linejoin="round"' if width else ""
    stroke += f' stroke-dasharray="{" ".join(map(number, dashes))}"' if dashes else ""
    stroke += f' stroke-linecap="{cap}"' if cap else ""
    return f'<path d="{drawn}" fill="{fill}"{stroke}/>' if drawn else ""


def text(
    words: str, x: float, y: float, size: float, font: str = "Archivo-Bold", ink: str = "#000", anchor: str = "middle"
) -> str:
    """Text whose capitals are centred on `y`."""
    place = f'x="{number(x)}" y="{number(y + size * 0.35)}" text-anchor="{anchor}"'
    return f'<text {place} font-size="{number(size)}" {_FONTS[font]} fill="{ink}">{escape(words)}</text>'


def link(target: str, shape: str) -> str:
    return f'<a href="#{escape(target)}" aria-label="{escape(target)}"><path d="{shape}" fill-opacity="0"/></a>'


def drawing(box: Box, title: str, elements: Iterable[str]) -> str:
    frame = f'viewBox="{" ".join(map(number, box))}" role="img" aria-label="{escape(title)}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{"".join(elements)}</svg>'
