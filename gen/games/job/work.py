"""A site that is being made or changed, with what every pass needs to hand."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from gen.document.identities import Ids
from gen.games.job.model import Job, Site
from gen.games.job.profile import parse_security
from gen.marks import as_name, finished
from gen.tables.built_in import built_in
from gen.tables.drawing import Entry
from gen.tables.library import Library
from gen.tables.model import name_key
from gen.tables.roller import Roller
from gen.text import slug

KINDS = "job/site-kind"


def mention(site: Site, key: str) -> str:
    """A place as other texts name it: Kitchen (4)."""
    place = site.everywhere[key]
    label = place.label or (key if key in site.rooms else "")
    name = f"the {place.name[:1].lower()}{place.name[1:]}" if place.zone == "street" else place.name
    return as_name(place.id, f"{name} ({label})" if label else name)


@dataclass
class Work:
    roller: Roller  # At the site's own part of the document.
    ids: Ids
    site: Site
    own: Collection[str] = ()  # The game master's own texts.
    successors: dict[str, str] = field(default_factory=dict)  # What to say in place of each entity that has gone.

    @cached_property
    def kind(self) -> Entry | None:
        """None if the site's kind has been reworded, or its table is not to hand."""
        return next((row for row in self.roller.rows("job/site-kind") if slug(row.text) == slug(self.site.kind)), None)

    @cached_property
    def tier(self) -> Entry:
        rows = self.roller.rows("job/tier")
        return next((row for row in rows if row.text == self.site.tier), None) or tier_for(rows, self.site.security)

    @property
    def names(self) -> dict[str, str]:
        """The slots that any row about this site may use."""
        site = self.site
        known = {"site": (site.id, site.name), "owner": (site.owner_id, site.owner)}
        objective = site.goal.text if site.goal.person else as_name(site.goal.id, site.goal.text)
        return {slot: as_name(*pair) for slot, pair in known.items()} | {"objective": objective} | site.cast

    @property
    def named(self) -> Roller:
        return self.roller.given(**self.names)

    def tables(self, name: str) -> tuple[str, ...]:
        return kind_tables(self.roller.library, self.site.kind, name)

    def local(self, path: str, table: str, *tags: str) -> Entry:
        self.roller.forget(path)
        return self.named.draw(path, *self.tables(table), prefer=tags)

    def for_form(self, path: str, table: str) -> Entry:
        self.roller.forget(path)
        return self.named.draw(path, f"{table}/{slug(self.site.form)}", table)

    def mention(self, key: str) -> str:
        return mention(self.site, key)

    def is_own(self, text: str) -> bool:
        return finished(text) in self.own


class Draft(NamedTuple):
    """A job, around the work on its site."""

    job: Job
    roller: Roller  # At the top of the document.
    work: Work

    @property
    def named(self) -> Roller:
        return self.roller.given(patron=as_name(self.job.patron.id, self.job.patron.name), **self.work.names)

    @property
    def patron_row(self) -> Entry:
        return self.roller.at_face("dice", "job/patron", self.job.patron.roll)


def kind_tables(library: Library, kind: str, name: str) -> tuple[str, ...]:
    """Its own and the common one. A user's kind takes nothing from a later one of ours that has the same name."""
    own, common = f"job/site/{slug(kind)}/{name}", f"job/site/any/{name}"
    ours, theirs = (table.by_text.get(name_key(kind)) if table else None for table in (built_in(KINDS), library[KINDS]))
    displaced = ours and theirs and "since" in ours.fields and "since" not in theirs.fields
    return (common,) if displaced and own not in library.user_tables else (own, common)


def tier_for(tiers: list[Entry], security: int) -> Entry:
    return min(tiers, key=lambda row: abs(parse_security(row["security"]) - security))
