"""Which site it is, and how large and how well guarded."""

import re
from collections.abc import Collection
from typing import NamedTuple

from gen.document.identities import Ids
from gen.errors import UserError, quoted
from gen.games.job.forms import form_named, forms_for
from gen.games.job.model import Goal, Site
from gen.games.job.profile import parse_security
from gen.games.job.work import KINDS, kind_tables, tier_for
from gen.tables.drawing import Entry
from gen.tables.model import name_key
from gen.tables.roller import Roller

FEWEST_ROOMS, MOST_ROOMS = 8, 24
_SIZES = {"small": (8, 10), "medium": (11, 13), "large": (14, 16)}


class Asked(NamedTuple):
    """The options that are about the site."""

    kind: str | None
    form: str | None
    size: str | None
    security: str | None
    skill: int
    owner: str | None
    site_name: str | None
    heat: int | None
    city: str | None
    system: str | None


def locate(roller: Roller, ids: Ids, tier: Entry, asked: Asked, suited: Collection[str]) -> Site:
    """What is known of a site before anyone has looked inside. `suited` are the tags of its premise."""
    rating = parse_security(asked.security or tier["security"])
    if asked.security:
        tier = tier_for(roller.rows("job/tier"), rating)
    sizes_for(asked.size or tier["size"])
    kind = _kind_named(roller, asked.kind) if asked.kind else None
    form = form_named(roller, asked.form, kind) if asked.form else ""
    if not kind:
        kinds = [row for row in roller.rows(KINDS) if not form or form in forms_for(roller, row)]
        if not kinds:
            raise UserError(f"No kind of site goes with the form {quoted(form)}.", fix="List some in its 'kinds'.")
        # No premise of ours can name a user's kind, so those always have their chance.
        liked = [row for row in kinds if name_key(row.text) in suited]
        kinds = [
            row for row in kinds if row in liked or not liked or not roller.library.is_built_in(row.table, row.row)
        ]
        fitting = [row for row in kinds if tier["policed"] in (row.texts("policed") or [tier["policed"]])]
        kind = roller.lookup(KINDS, roller.choose("kind", [row.text for row in fitting or kinds]))
    return Site(
        id=ids.new("place"),
        name=_tidy(asked.site_name) or site_name(roller, kind.text),
        kind=kind.text,
        noun=kind["noun"] or kind.text,
        form=form or roller.choose("form", forms_for(roller, kind)),
        owner=_tidy(asked.owner) or roller.draw("owner", "names/firm").text,
        owner_id=ids.new("faction"),
        tier=tier.text,
        security=rating,
        skill=asked.skill,
        goal=Goal(text="", room=""),
    )


def site_name(roller: Roller, kind: str) -> str:
    return roller.draw("name", *kind_tables(roller.library, kind, "name")).text


def kinds_wished_for(roller: Roller, asked: Asked) -> list[str]:
    """None, if any will do."""
    if asked.kind:
        return [_kind_named(roller, asked.kind).text]
    form = form_named(roller, asked.form, None) if asked.form else ""
    return [row.text for row in roller.rows(KINDS) if form in forms_for(roller, row)] if form else []


def kinds_named_in(roller: Roller, mission: str) -> list[str]:
    """The last that it mentions, as the bank in "take the clinic's money from a bank"."""
    names = {
        name.lower(): name_key(row.text)
        for row in roller.rows(KINDS)
        for name in filter(None, (row.text, row["noun"], *row.texts("also")))
    }
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return [names[name] for name in re.findall(rf"\b({pattern})\b", mission.lower())[-1:]]


def _tidy(words: str | None) -> str:
    return " ".join((words or "").split())


def sizes_for(size: str) -> range:
    typed = size.strip().lower()
    if typed not in _SIZES and typed not in map(str, range(FEWEST_ROOMS, MOST_ROOMS + 1)):
        known = f"small, medium, large or {FEWEST_ROOMS} to {MOST_ROOMS} rooms"
        raise UserError(f"A site's size is {known}, not {quoted(typed)}.")
    fewest, most = _SIZES.get(typed) or (int(typed), int(typed))
    return range(fewest, most + 1)


def _kind_named(roller: Roller, name: str) -> Entry:
    """By its name, or else by its noun or another that it goes by."""
    rows = roller.rows(KINDS)
    known = {name_key(other): row.text for row in rows for other in (row["noun"], *row.texts("also"))}
    known |= {name_key(row.text): row.text for row in rows}
    return roller.lookup(KINDS, known.get(name_key(name), name))
