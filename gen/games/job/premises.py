"""Choosing what a job is about. A row that says too little, or the game master's own idea, is put into a frame."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gen.errors import Place, UserError, nearest, quoted
from gen.tables.model import Row, name_key
from gen.tables.roller import Drawn, Roller
from gen.tables.slots import escaped

SHAPES = ("break-in", "event", "extraction", "siege", "exchange", "race")
PRIZES = ("data", "thing", "person", "machine")
SPHERES = ("street", "corp", "state")
PREMISES, FRAMES = "job/premise", "job/frame"
_VERBS = {
    "person": "rescue|extract|free|kidnap|abduct|escort|spring|guard|protect",
    "data": "copy|download|erase|wipe|leak|forge|photograph|upload|delete",
    "machine": "sabotage|destroy|disable|wreck|reprogram|stop",
}
_OBJECT = re.compile(
    r"(?!(?:rob|burgle|raid|loot|infiltrate|storm) )"  # Those are done to the site.
    r"\w+ (?:(?:out|back|up|off|down) )?(?!(?:into|to|from|at|in|with|out) )(.+?)"
    r"(?: (?:from|at|in|into|out of|before|for|to|without|and|that|which|who|on) |[,.;:]|$)"
)


class Idea(NamedTuple):
    """The options that say what the job is."""

    shape: str | None = None
    mission: str | None = None
    objective: str | None = None
    objective_kind: str | None = None

    @property
    def is_own(self) -> bool:
        return bool(self.mission or self.objective)


def shape_of(row: Row) -> str:
    shape = name_key(str(row.fields.get("shape") or SHAPES[0]))
    if shape not in SHAPES:
        raise UserError(
            f"There is no shape {quoted(shape)}.", row.place, nearest(shape, SHAPES, f"Use {', '.join(SHAPES)}.")
        )
    return shape


def kind_of(row: Row) -> str:
    return next((kind for kind in PRIZES if kind in row.tags), "") or _kind_by_verb(row.text)


def premise(roller: Roller, idea: Idea, wishes: Sequence[Sequence[str]]) -> Drawn:
    """Each of `wishes` is some tags, of which a row should have one. They are given up if no row can meet them."""
    roller.forget("mission")
    if idea.is_own:
        return framed(roller, "mission", _own_row(idea), idea.shape)
    table = roller.library[PREMISES]
    weights = dict(zip(table.pile().rows, table.pile().weights, strict=True))
    musts: list[Callable[[Row], bool]] = [
        lambda row: not idea.shape or "needs" not in row.fields or shape_of(row) == idea.shape,
        lambda row: idea.objective_kind in (None, kind_of(row)),
    ]
    rows = [row for row in weights if all(must(row) for must in musts)]
    if not rows:
        return framed(roller, "mission", _own_row(idea), idea.shape)
    picked = [row for name, row in roller.journal.unused_picks if name == table.name]
    for tags in wishes:
        if tags[0] in SPHERES:  # A patron of the wrong sort is better than a repeat.
            rows = [row for row in rows if row in picked or roller.journal.dealer.is_fresh(table, row)] or rows
        rows = [row for row in rows if row in picked or _suits(row, tags)] or rows
    drawn = roller.drawn_among("mission", table, {row: weights[row] for row in rows})
    return drawn if "needs" in drawn.row.fields else framed(roller, "mission", drawn.row, idea.shape)


def _suits(row: Row, tags: Sequence[str]) -> bool:
    """A row that names no sort of patron suits any."""
    for_anyone = tags[0] in SPHERES and row.tags.isdisjoint(SPHERES)
    return for_anyone or not row.tags or not row.tags.isdisjoint(map(name_key, tags))


def framed(roller: Roller, path: str, row: Row, shape: str | None) -> Drawn:
    """The row's own fields win. The frame brings a keeper, clues, a clock and an aftermath."""
    table, kind, shape = roller.library[FRAMES], kind_of(row), shape or shape_of(row)
    frames = [one for one in table.pile().rows if shape_of(one) == shape] or table.pile().rows
    frames = [one for one in frames if kind in one.tags] or frames
    drawn = roller.drawn_among(f"{path}.frame", table, {one: one.weight for one in frames})
    fields = drawn.row.fields | ({"objective": found} if (found := _objective_in(row.text)) else {})
    if own_finish := str(row.fields.get("finish", "")):
        fields["turns"] = next(iter(re.findall(r"(\d) turns?", own_finish)), "1")
    fields |= {name: value for name, value in row.fields.items() if value and name != "shape"}
    text = row.text or drawn.row.text
    return drawn._replace(
        row=replace(
            row,
            text=text,
            fields=fields,
            tags=row.tags | {kind},
            place=row.place if row.place.line else drawn.row.place,
        )
    )


def _own_row(idea: Idea) -> Row:
    text = " ".join((idea.mission or "").split()).rstrip(".")
    if re.match(r"(?i)(the|an?|there|someone|somebody|they|we|it|my|our) ", text):
        text = f"see to this: {text}"
    elif text[1:2].islower():
        text = re.sub("^to ", "", text[0].lower() + text[1:])
    kind = idea.objective_kind or ("person" if idea.shape == "extraction" else _kind_by_verb(text))
    objective = " ".join((idea.objective or "").split())
    return Row(escaped(text), Place(""), {"objective": escaped(objective)}, frozenset([kind]))


def _kind_by_verb(text: str) -> str:
    return next((kind for kind, verbs in _VERBS.items() if re.match(rf"(?i)({verbs})\b", text)), "thing")


def _objective_in(text: str) -> str:
    """What the first verb is done to: the goat, in "steal a goat from the vet"."""
    found = _OBJECT.match(text) if text[:1].islower() and not text.startswith("see to this") else None
    if not found or "${" in found[1] or len(found[1].split()) > 7:
        return ""
    return re.sub(r"^an? ", "the ", found[1])
