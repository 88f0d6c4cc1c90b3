"""Which site it is, and how large and how well guarded."""

from typing import NamedTuple

from gen.errors import UserError, quoted
from gen.games.job.profile import parse_security
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

_SIZES = {"small": (8, 10), "medium": (11, 13), "large": (14, 16)}


class Address(NamedTuple):
    """What is known of a site before anyone has looked inside."""

    kind: Entry
    name: str
    owner: str
    tier: Entry
    security: int
    rooms: int


def locate(roller: Roller, tier: Entry, kind: str | None, size: str | None, security: str | None) -> Address:
    rating = parse_security(security or tier["security"])
    if security:
        tier = min(roller.rows("job/tier"), key=lambda row: abs(parse_security(row["security"]) - rating))
    if not kind:
        fitting = [
            row.text
            for row in roller.rows("job/site-kind")
            if tier["policed"] in (row.texts("policed") or [tier["policed"]])
        ]
        kind = roller.choose("kind", fitting or [row.text for row in roller.rows("job/site-kind")])
    row = roller.lookup("job/site-kind", kind)
    name = roller.text("name", f"job/site/{slug(row.text)}/name", "job/site/any/name")
    typed = (size or tier["size"]).strip().lower()
    if typed not in _SIZES and typed not in map(str, range(8, 17)):
        raise UserError(f"A site's size is small, medium, large or 8 to 16 rooms, not {quoted(typed)}.")
    fewest, most = _SIZES.get(typed) or (int(typed), int(typed))
    return Address(
        row, name, roller.text("owner", "names/firm"), tier, rating, roller.choose("size", range(fewest, most + 1))
    )
