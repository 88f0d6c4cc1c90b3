"""A real 3x3x3 twisting cube. Faces are U, R, F, D, L and B, each read as on the usual unfolded net."""

from functools import cache

from gen.dice.address import Stream

COLOURS = {"U": "white", "R": "red", "F": "green", "D": "yellow", "L": "orange", "B": "blue"}
Vector = tuple[int, int, int]
# For each face: outwards, then rightwards and downwards as one looks at it.
_AXES: dict[str, tuple[Vector, Vector, Vector]] = {
    "U": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "R": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "F": ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "D": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
    "L": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "B": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
}
# Tiles lie 3 from the middle and 2 from one another, so that every place is whole numbers.
_PLACES = [
    tuple(3 * out[axis] + across * right[axis] + down * below[axis] for axis in range(3))
    for out, right, below in _AXES.values()
    for down in (-2, 0, 2)
    for across in (-2, 0, 2)
]


@cache
def _clockwise(face: str) -> list[int]:
    """Where each tile goes in a quarter turn."""
    a, b, c = _AXES[face][0]

    def turned(x: int, y: int, z: int) -> tuple[int, ...]:
        depth = a * x + b * y + c * z
        if depth < 2:
            return x, y, z
        return a * depth - (b * z - c * y), b * depth - (c * x - a * z), c * depth - (a * y - b * x)

    return [_PLACES.index(turned(*place)) for place in _PLACES]


def faces_after(twists: list[str]) -> dict[str, list[str]]:
    """The colours of a solved cube after quarter turns such as R (clockwise) and R' (back)."""
    tiles = [colour for colour in COLOURS.values() for _ in range(9)]
    for twist in twists:
        for _ in range(3 if twist.endswith("'") else 1):
            tiles = [colour for _, colour in sorted(zip(_clockwise(twist[0]), tiles, strict=True))]
    return {face: tiles[9 * index : 9 * index + 9] for index, face in enumerate(COLOURS)}


def scramble(stream: Stream, length: int) -> list[str]:
    twists: list[str] = []
    while len(twists) < length:
        face = stream.choice([face for face in COLOURS if not twists or face != twists[-1][0]])
        twists.append(face + stream.choice(("", "'")))
    return twists


def matches(face: list[str]) -> int:
    return face.count(face[4])
