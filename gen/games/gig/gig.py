"""The gig sheet."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from gen.document.parts import only
from gen.games.reference import printed_rules, public_rules
from gen.games.sheet import Data
from gen.tables.roller import Roller

MIDDLE = 10
_SURELY_LIKED = 2
_PRINTED = range(4, 17)


@cache
def result_odds() -> dict[int, Fraction]:
    """d6+d12 and d8+d10, keeping the sum further from 10, or the first on a tie."""
    rolls = list(product(*(range(1, sides + 1) for sides in (6, 12, 8, 10))))
    kept = Counter(max(a + b, c + d, key=lambda total: abs(total - MIDDLE)) for a, b, c, d in rolls)
    return {total: Fraction(kept[total], len(rolls)) for total in sorted(kept)}


def generate(roller: Roller, songs: int) -> Data:
    venue, qualities = roller.draw("venue", "gig/venue"), roller.rows("gig/quality")
    liked = roller.stream("tastes.liked").shuffled(range(len(qualities)))[:_SURELY_LIKED]
    tastes = []
    for index, quality in enumerate(qualities):
        taste = roller.choose(
            f"tastes.{index}.taste", [quality["high"], quality["low"], *["indifferent"] * (index not in liked)]
        )
        tells = [
            roller.text(f"tastes.{index}.tells.{n}", f"gig/tell/{taste}", "gig/tell/indifferent") for n in range(2)
        ]
        tastes.append({"quality": quality.text, "taste": taste, "tells": tells})
    faces = [roller.draw(f"faces.{index}", "gig/face") for index in range(3)]
    chances = result_odds().items()
    return {
        "title": venue["title"],
        "venue": {"text": venue.text, "snag": venue["snag"]},
        "crowd": roller.text("crowd", "gig/crowd"),
        "qualities": [{"name": row.text, "low": row["low"], "high": row["high"]} for row in qualities],
        "tastes": tastes,
        "faces": [{name: face[name] for name in ("text", "wants", "offers")} for face in faces],
        "songs": [roller.text(f"songs.{index}", "gig/song") for index in range(songs)],
        "odds": [
            {
                "value": value,
                "higher": str(sum(p for total, p in chances if total > value)),
                "lower": str(sum(p for total, p in chances if total < value)),
            }
            for value in _PRINTED
        ],
        "rules": printed_rules(roller, "gig/rule"),
    }


def players(data: Data) -> Data:
    shown = only(data, "title", "crowd", "qualities", "songs", "odds")
    return shown | {"venue": only(data["venue"], "text"), "rules": public_rules(data["rules"])}


def names(data: Data) -> dict[str, str]:
    return {one["quality"]: f"tastes.{index}" for index, one in enumerate(data["tastes"])} | {"title": "venue"}
