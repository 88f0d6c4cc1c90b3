"""A site that is being made or changed, with what every pass needs to hand."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from gen.document.identities import Ids
from gen.games.job.model import Site
from gen.games.job.profile import parse_security
from gen.marks import as_name, finished
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug


def mention(site: Site, key: str) -> str:
    """A place as other texts name it: Kitchen (4)."""
    place = site.everywhere[key]
    label = place.label or (key if key in site.rooms else "")
    return as_name(place.id, f"{place.name} ({label})" if label else place.name)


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
        known["objective"] = (site.goal.id, site.goal.text)
        return {slot: as_name(*pair) for slot, pair in known.items()} | site.cast

    @property
    def named(self) -> Roller:
        return self.roller.given(**self.names)

    def tables(self, name: str) -> tuple[str, str]:
        return f"job/site/{slug(self.site.kind)}/{name}", f"job/site/any/{name}"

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


def tier_for(tiers: list[Entry], security: int) -> Entry:
    return min(tiers, key=lambda row: abs(parse_security(row["security"]) - security))
