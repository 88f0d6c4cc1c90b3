"""Meeting a row's needs: each role gets an id and a name, and the row is then filled in with them."""

from collections.abc import Mapping
from dataclasses import dataclass

from gen.document.identities import Ids
from gen.marks import as_name
from gen.tables.drawing import Entry
from gen.tables.model import name_key
from gen.tables.needs import Need, needs_of
from gen.tables.roller import Drawn, Roller


@dataclass
class Role:
    need: Need
    id: str
    name: str  # For a place, its label.

    def field(self, entry: Entry, name: str) -> str:
        return entry[f"needs.{self.need.role}.{name}"]


@dataclass
class Cast:
    roles: dict[str, Role]
    entry: Entry  # The row, with its slots naming the roles.

    @property
    def names(self) -> dict[str, str]:
        return {role: as_name(one.id, one.name) for role, one in self.roles.items()}

    def all(self, kind: str) -> list[Role]:
        return [role for role in self.roles.values() if role.need.kind == kind]

    def place_of(self, role: str) -> Role | None:
        """Where a role is, or where whoever carries it is."""
        found = self.roles.get(name_key(role))
        return found if found is None or found.need.kind == "place" else self.place_of(found.need.at)


def cast(roller: Roller, path: str, drawn: Drawn, ids: Ids, places: Mapping[str, tuple[str, str]]) -> Cast:
    """`places` gives the id and label of the place that was found for each role that needs one."""
    roles: dict[str, Role] = {}
    for need in needs_of(drawn.row):
        role = name_key(need.role)
        if need.kind != "place":
            name = roller.fill(f"{path}.needs.{role}", need.asked, drawn.row.place).text
            roles[role] = Role(need, ids.new(need.kind), name)
        elif role in places:
            roles[role] = Role(need, *places[role])
    roller.journal.path = roller.path(path)
    names = {role: as_name(one.id, one.name) for role, one in roles.items()}
    return Cast(roles, roller.given(**names).filled(drawn))
