"""Names on boards, and letters on badges."""

from typing import NamedTuple

from gen.maps.lettering import shortened, width_of, wrapped
from gen.maps.plan import Box
from gen.maps.settings.sketch import BLACK, WALL, WHITE, Sketch

BADGE = 1.3
_FONT = "Archivo-Bold"
_SMALLEST, _LEADING, _MARGIN = 0.74, 1.14, 0.25
_LONGEST_NAME = 30


def fitted(name: str, width: float, most_lines: int, largest: float) -> tuple[list[str], float]:
    """Lines and their size. A name is made smaller, then split within words, and only then cut short."""
    name, room = _tidied(name), width - 2 * _MARGIN
    for hundredths in (*range(round(largest * 100), round(_SMALLEST * 100), -4), _SMALLEST * 100):
        size = hundredths / 100
        lines = wrapped(name, _FONT, room / size)
        if len(lines) <= most_lines and " ".join(lines) == name:
            return lines, size
    return _split_anywhere(name, room / _SMALLEST, most_lines), _SMALLEST


def _tidied(name: str) -> str:
    name = " ".join(name.split())
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def _split_anywhere(name: str, ems: float, most_lines: int) -> list[str]:
    lines: list[str] = []
    while len(lines) < most_lines - 1 and width_of(name, _FONT) > ems:
        end = max(end for end in range(len(name)) if width_of(f"{name[:end]}-", _FONT) <= ems)
        if (space := name.rfind(" ", max(0, end - 2), end + 1)) > 0:
            end = space
        lines.append(name[:end] if name[end] == " " else f"{name[:end].rstrip('-')}-")
        name = name[end:].lstrip()
    return [*lines, shortened(name, _FONT, ems)]


def board_size(lines: list[str], size: float) -> tuple[float, float]:
    widest = max((width_of(line, _FONT) for line in lines), default=0)
    return widest * size + 2 * _MARGIN, max(BADGE, len(lines) * size * _LEADING + 0.34)


def write_lines(sketch: Sketch, lines: list[str], size: float, board: Box) -> None:
    first = board.y + (board.height - (len(lines) - 1) * size * _LEADING) / 2 - 0.04
    for row, line in enumerate(lines):
        sketch.write(line, board.x + board.width / 2, first + row * size * _LEADING, size)


def draw_badge(sketch: Sketch, letter: str, area: Box) -> None:
    sketch.box(*area, BLACK)
    sketch.write(letter, area.x + area.width / 2, area.y + area.height / 2, 1, "#fff")


class RoomSign(NamedTuple):
    """Badge and name side by side."""

    lines: list[str]
    size: float
    area: Box

    @classmethod
    def under_ceiling(cls, name: str, room: Box) -> "RoomSign":
        for most_lines in (1, 2, 3):
            lines, size = fitted(name, room.width - BADGE, most_lines, 0.82)
            if " ".join(lines) == _tidied(name):
                break
        width, height = board_size(lines, size)
        width = min(BADGE + width + 0.3, room.width)
        return cls(lines, size, Box(room.x + (room.width - width) / 2, room.y, width, height))

    def draw(self, sketch: Sketch, letter: str) -> None:
        x, y, width, height = self.area
        sketch.box(*self.area, WHITE)
        draw_badge(sketch, letter, Box(x, y, BADGE, height))
        write_lines(sketch, self.lines, self.size, Box(x + BADGE, y, width - BADGE, height))


def draw_name_plate(sketch: Sketch, name: str, middle: float, top: float, widest: float) -> None:
    """The setting's own name, on one line."""
    lines, size = fitted(name.upper(), widest - 0.6, 1, 0.9)
    if lines:
        width = board_size(lines, size)[0] + 0.6
        board = Box(middle - width / 2, top, width, 1.5)
        sketch.box(*board, WALL)
        write_lines(sketch, lines, size, board)
