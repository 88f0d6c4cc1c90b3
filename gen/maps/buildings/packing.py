"""Setting storeys side by side, in whichever rows or columns print largest."""

from collections.abc import Iterator, Sequence
from itertools import product

from gen.maps.plan import Square

PAGE = (543, 400)  # The most points that a plan is given.
_USUAL_HEIGHT = 280  # Above a full key.
CAPTION, GAP, FOOT = 2, 2, 2  # Squares above each storey, between storeys, and for the scale bar.


def packed(sizes: Sequence[Square]) -> tuple[Square, list[Square]]:
    """The size of the whole, and the top left of each storey."""
    with_captions = [(width, height + CAPTION) for width, height in sizes]
    size, corners = min(
        _arrangements(with_captions), key=lambda one: max(one[0][0] / PAGE[0], (one[0][1] + FOOT) / _USUAL_HEIGHT)
    )
    return (size[0] + 2, size[1] + FOOT + 1), [(x + 1, y + CAPTION) for x, y in corners]


def _arrangements(sizes: Sequence[Square]) -> Iterator[tuple[Square, list[Square]]]:
    gaps = (GAP, 1)
    for breaks in product((False, True), repeat=len(sizes) - 1):
        lines = [[sizes[0]]]
        for size, broken in zip(sizes[1:], breaks, strict=True):
            lines += [[]] if broken else []
            lines[-1].append(size)
        for axis in (0, 1):
            corners, across, longest = [], 0, 0
            for line in lines:
                along = 0
                for size in line:
                    corners.append((across, along) if axis else (along, across))
                    along += size[axis] + gaps[axis]
                longest = max(longest, along - gaps[axis])
                across += max(size[1 - axis] for size in line) + gaps[1 - axis]
            across -= gaps[1 - axis]
            yield (across, longest) if axis else (longest, across), corners
