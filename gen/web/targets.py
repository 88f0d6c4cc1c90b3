"""What would have to be rerolled to change one text, and the rolls that made it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from gen.document.parts import get
from gen.errors import UserError
from gen.publish.recasting import prospect
from gen.publish.showing import Source, source_of
from gen.tables.library import Library
from gen.tables.roller import Origin, within
from gen.text import plain
from gen.web.shelf import Paper
from gen.worlds.model import Entity, place_of

_FEW_ROLLS, _SOURCES_SHOWN = 12, 6


class Target(NamedTuple):
    part: str
    label: str


def targets_of(paper: Paper, path: str, library: Library) -> tuple[list[Target], list[Source]]:
    """The smallest part that changes it comes first, and then whoever and wherever it is about."""
    holders = _holders(paper, path)
    targets = {one.part: plain(f"{one.label} {one.known_as or one.name}").strip() for one in holders}
    origins: list[Origin] = []
    story = _story(paper, path)
    narrower = () if path == "title" else _narrowest_first(path, holders)
    for part in dict.fromkeys([*narrower, story or path]):
        if origins := _rolls_behind(paper, path, part, library):
            label = targets.get(part) or ("this" if len(origins) <= _FEW_ROLLS else "this and all that follows")
            # The whole story is never what a key press rerolls, if there is anything smaller.
            targets = targets | {part: "the whole story"} if part == story else {part: label} | targets
            break
    targets = targets or dict(_quoted(paper, path))
    sources = sorted(
        (source_of(one, paper.document) for one in origins), key=lambda one: (not one.row, one.part != part)
    )
    return [Target(*one) for one in targets.items()], sources[:_SOURCES_SHOWN]


def _rolls_behind(paper: Paper, path: str, part: str, library: Library) -> list[Origin]:
    """None unless rerolling that part changes the text, or could: a short table may give the same by chance."""
    with suppress(UserError):
        if tried := prospect(paper.document, paper.opened, part, library):
            is_its_own = any(origin["part"] == path for origin in tried.replaced)
            return tried.replaced if is_its_own or get(tried.before, path) != get(tried.after, path) else []
    return []


def _narrowest_first(path: str, holders: list[Entity]) -> Iterator[str]:
    steps = path.split(".")
    shallowest = holders[0].part.count(".") + 1 if holders else max(1, len(steps) - 1)
    return (".".join(steps[:count]) for count in range(len(steps), shallowest - 1, -1))


def _holders(paper: Paper, path: str) -> list[Entity]:
    """The person or thing that the text is about, and the place where that is."""
    world = paper.opened.world
    known, stocked = world.by_id(), (one for one in world.entities if one.kind != "fact" and one.part)
    holding = [one for one in stocked if any(within(path, own) for own in (one.part, *one.also))]
    if not (inner := max(holding, key=lambda one: len(one.part), default=None)):
        return []
    place = known.get(place_of(inner.id, known) or "", inner)
    both = [inner] if place is inner else [inner, place]
    rolled = [origin["part"] for origin in paper.document.origins]
    return [one for one in both if any(within(part, own) for own in (one.part, *one.also) for part in rolled)]


def _quoted(paper: Paper, path: str) -> Iterator[tuple[str, str]]:
    """A job's offer has no roll, but is put together from parts that do."""
    data = paper.document.data
    for part in (origin["part"] for origin in paper.document.origins if "row" in origin):
        for words in (get(data, inner) for inner in (part, f"{part}.text", f"{part}.place")):
            if part != path and isinstance(words, str) and " " in words and words in get(data, path):
                yield part, f"the {part.rpartition('.')[2]}"


def _story(paper: Paper, path: str) -> str:
    printed = paper.opened.sheet.names(paper.document.data)
    facts = [one.part for one in paper.opened.world.entities if one.kind == "fact"]
    nearby = (part for part in facts if "." in part and within(path, part.rpartition(".")[0]))
    return next(nearby, printed.get("story") or printed.get("title", ""))
