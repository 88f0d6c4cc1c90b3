"""The 81 districts: three steps along each of four axes."""

import re
from itertools import combinations, count, product

from gen.dice.address import Stream
from gen.errors import UserError, nearest, quoted

District = tuple[int, ...]  # On each axis: 0 for its first end, 1 for the middle, 2 for its other end.
AXES = (("upper", "bottom"), ("north", "south"), ("west", "east"), ("charm", "strange"))
EVERY: list[District] = list(product(range(3), repeat=len(AXES)))
_CHARACTERS = (
    ("religious", "getaway"),
    ("experiential", "performance"),
    ("interaction", "philosophy"),
    ("noble", "weird"),
)
_MIDDLE = ("centre", "center", "central", "middle")
_STEPS = {word: (axis, 2 * end) for axis, words in enumerate(AXES) for end, word in enumerate(words)}


def _ends(district: District, words: tuple[tuple[str, str], ...]) -> list[str]:
    return [pair[step // 2] for step, pair in zip(district, words, strict=True) if step != 1]


def name_of(district: District) -> str:
    return " ".join(_ends(district, AXES)) or _MIDDLE[0]


def characters(district: District) -> list[str]:
    return _ends(district, _CHARACTERS) + (["personal"] if 1 in district else [])


def blends(district: District) -> list[str]:
    """The kinds of place that suit it: one for each of its directions, and for each two of them."""
    ends = _ends(district, _CHARACTERS)
    return [*map("-".join, combinations(ends, 2)), *ends] or ["personal"]


def parse_district(text: str) -> District:
    steps: dict[int, int] = {}
    words = re.findall(r"north|south|[^\W_]+", text.lower())
    for word in words or [text]:
        if word in _MIDDLE:
            continue
        if word not in _STEPS:
            fix = f"{nearest(word, _STEPS)} Use {', '.join(_STEPS)} or centre."
            raise UserError(f"{quoted(word)} is not a direction in Everling.", fix=fix.strip())
        axis, step = _STEPS[word]
        if steps.setdefault(axis, step) != step:
            raise UserError(f"A district cannot be both {' and '.join(AXES[axis])}.")
    return tuple(steps.get(axis, 1) for axis in range(len(AXES)))


def distance(one: District, other: District) -> int:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


def neighbours(district: District) -> list[District]:
    return [other for other in EVERY if distance(district, other) == 1]


def _doubles_back(first: District, last: District) -> bool:
    """The map draws two axes down and two across, and a line must not run back over itself."""
    moved = [end - start for start, end in zip(first, last, strict=True)]
    return moved[0] * moved[1] < 0 or moved[2] * moved[3] < 0


def route(stops: int, sights: list[District], stream: Stream) -> list[District]:
    """Each stop is a step further from the first, and one step is between charm and strange.

    It passes a sight if it can.
    """
    for attempt in count():
        path = [stream.choice(EVERY)]
        while len(path) < stops:
            onward = [other for other in neighbours(path[-1]) if distance(path[0], other) == len(path)]
            if not onward:
                break
            path.append(stream.choice(onward))
        drawable = len(path) == stops and abs(path[0][3] - path[-1][3]) == 1 and not _doubles_back(path[0], path[-1])
        if drawable and (attempt > 500 or set(path) & set(sights)):
            return path
    raise AssertionError("a corner district is eight steps from its opposite")
