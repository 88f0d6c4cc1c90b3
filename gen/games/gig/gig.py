"""The gig sheet."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from gen.data import Data
from gen.document.parts import only
from gen.games.drafting import Draft, fields
from gen.games.reference import public_rules
from gen.tables.drawing import Entry

MIDDLE = 10
_SURELY_LIKED, _FACES = 2, 3
_GUESS_BOXES = 3  # For right guesses at a quality, and as many for wrong ones.
_GENRES, _INDIFFERENT = "gig/genre", "indifferent"
_PRINTED = range(4, 17)


@cache
def result_odds() -> dict[int, Fraction]:
    """d6+d12 and d8+d10, keeping the sum further from 10, or the first on a tie."""
    rolls = list(product(*(range(1, sides + 1) for sides in (6, 12, 8, 10))))
    kept = Counter(max(a + b, c + d, key=lambda total: abs(total - MIDDLE)) for a, b, c, d in rolls)
    return {total: Fraction(kept[total], len(rolls)) for total in sorted(kept)}


def build(draft: Draft, songs: int, genre: str | None) -> None:
    if venue := draft.row("venue", "gig/venue"):
        draft["title"], draft["venue"] = venue["title"], fields(venue, "text", "snag")
    draft.text("crowd", "gig/crowd")
    draft.fixed("qualities", [_quality(row) for row in draft.roller.rows("gig/quality")])
    _tastes(draft, genre)
    for _, face in draft.each("faces", _FACES):
        face.fill("", "gig/face", ("text", "wants", "offers"))
    draft.texts("songs", songs, "gig/song")
    draft.fixed("odds", [_odds_at(value) for value in _PRINTED])
    draft.rules("rules", "gig/rule")


def _quality(row: Entry) -> Data:
    return {"name": row.text, **fields(row, "low", "high"), "off_stage": row.texts("off_stage")}


def _odds_at(value: int) -> Data:
    chances = result_odds().items()
    higher, lower = sum(p for total, p in chances if total > value), sum(p for total, p in chances if total < value)
    return {"value": value, "higher": str(higher), "lower": str(lower)}


def _tastes(draft: Draft, genre: str | None) -> None:
    """Those of a genre's fans, or else rolled one by one."""
    roller, qualities = draft.roller, draft["qualities"]
    if draft.due("genre") or (draft.asked == "tastes" and not genre):
        row = roller.lookup(_GENRES, genre) if genre else roller.draw("genre", _GENRES)
        draft["genre"] = {"name": row.text, "likes": row.texts("likes")}
    likes = draft["genre.likes"]
    cared_for = roller.stream("tastes.liked").shuffled(range(len(qualities)))[:_SURELY_LIKED]
    for index, taste in draft.each("tastes", len(qualities)):
        ends = [qualities[index]["high"], qualities[index]["low"]]
        if taste.due("taste", follows=["genre"]):
            choices = ends if index in cared_for else [*ends, _INDIFFERENT]
            if likes:
                choices = [end for end in ends if end in likes] or [_INDIFFERENT]
            taste[""] = {"quality": qualities[index]["name"], "taste": taste.roller.choose("taste", choices)}
        tables = (f"gig/tell/{taste['taste']}", f"gig/tell/{_INDIFFERENT}")
        taste.texts("tells", 2, *tables, follows=[f"tastes.{index}.taste"])


def players(data: Data) -> Data:
    shown = only(data, "title", "crowd", "qualities", "songs", "odds")
    return shown | {"venue": only(data["venue"], "text"), "rules": public_rules(data["rules"])}


def names(data: Data) -> dict[str, str]:
    return {one["quality"]: f"tastes.{index}" for index, one in enumerate(data["tastes"])} | {"title": "venue"}


def template_names() -> Data:
    return {"guess_boxes": _GUESS_BOXES}
