"""What stands in a district."""

from gen.errors import UserError
from gen.games.everling import districts
from gen.games.everling.districts import District
from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

_CHARACTERS_SHOWN = 3


def landmarks(roller: Roller) -> dict[District, Entry]:
    found: dict[District, Entry] = {}
    for row in roller.rows("everling/landmark"):
        try:
            found |= {districts.parse_district(where): row for where in row.texts("where")}
        except UserError as error:
            raise error.at(row.row.place) from None
    return found


def city(roller: Roller) -> Data:
    """What the map shows of the whole city, whoever is looking."""
    marks = landmarks(roller)
    rows = list(dict.fromkeys(marks.values()))
    return {
        "landmarks": [
            {"letter": chr(ord("A") + index), "name": row.text, "text": row["what"]}
            | {"at": [list(district) for district in marks if marks[district] is row]}
            for index, row in enumerate(rows)
        ],
        "directions": {
            row.text: {"name": row["name"], "text": row["what"]} for row in roller.rows("everling/direction")
        },
    }


def about(district: District) -> Data:
    return {"district": districts.name_of(district), "at": list(district), "characters": districts.characters(district)}


def place(roller: Roller, district: District, touches: int = _CHARACTERS_SHOWN) -> Data:
    """A location for one or two of the district's characters, with touches of the others."""
    kind = roller.choose("place.kind", districts.blends(district))
    row = roller.draw("place", f"everling/location/{kind}")
    others = [name for name in districts.characters(district) if name not in kind.split("-")]
    others = roller.stream("place.others").shuffled(others)[: min(touches, _CHARACTERS_SHOWN - 1 - kind.count("-"))]
    return {
        "name": roller.edited("place.name", row["name"] or row["title"]),
        **{name: row[name] for name in ("text", "play", "secret")},
        "touches": [roller.text(f"place.touches.{n}", f"everling/touch/{name}") for n, name in enumerate(others)],
        "blend": [*kind.split("-"), *others],
    }


def landmark_today(roller: Roller, row: Entry) -> Data:
    today = roller.text("landmark.today", f"everling/landmark/{row['key'] or slug(row.text)}", "everling/landmark/any")
    return {"name": row.text, "text": row["what"], "today": today}
