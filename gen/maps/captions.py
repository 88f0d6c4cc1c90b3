"""Names made to fit, and one-line legends, for the campaign's drawings."""

from collections.abc import Callable, Iterator, Sequence

from gen.maps import svg
from gen.maps.lettering import shortened, width_of, wrapped

BOLD, ITALIC = "Archivo-Bold", "Charter-Italic"
SMALLEST = 0.76
_LEGEND_SIZE, _SYMBOL_GAP = 0.85, 0.4
# How wide a symbol is, what draws it about a centre, and what it means.
LegendEntry = tuple[float, Callable[[float, float], str], str]


def one_line(name: str) -> str:
    """Without line breaks, or the control characters that XML forbids."""
    return " ".join("".join(character if character.isprintable() else " " for character in name).split())


def fitted(name: str, room: float, sizes: Sequence[float], most: int, font: str = BOLD) -> tuple[list[str], float]:
    """At most `most` lines, at the first size that loses nothing, or else cut short at the last."""
    name = one_line(name)
    for size in sizes:
        lines = wrapped(name, font, room / size)
        if len(lines) <= most and " ".join(lines) == name:
            return lines, size
    if " " not in name and most > 1:
        first = shortened(name[: len(name) // 2 + 1], font, room / size - 0.4).removesuffix("…")
        return [f"{first}-", shortened(name[len(first) :], font, room / size)], size
    if len(lines) > most:
        lines[most - 1 :] = [shortened(" ".join(lines[most - 1 :]), font, room / size)]
    return lines, size


def legend(entries: Sequence[LegendEntry], left: float, right: float, y: float) -> Iterator[str]:
    widths = [symbol + _SYMBOL_GAP + width_of(words, ITALIC) * _LEGEND_SIZE for symbol, _, words in entries]
    gap = (right - left - sum(widths)) / (len(entries) - 1)
    for (symbol, draw, words), width in zip(entries, widths, strict=True):
        yield draw(left + symbol / 2, y)
        yield svg.text(words, left + symbol + _SYMBOL_GAP, y, _LEGEND_SIZE, ITALIC, anchor="start")
        left += width + gap
