"""What stands in a district."""

from gen.errors import UserError
from gen.games.everling import districts
from gen.games.everling.districts import District
from gen.games.everling.model import About, City, Direction, Landmark, Location, Today
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug


def landmarks(roller: Roller) -> dict[District, Entry]:
    found: dict[District, Entry] = {}
    for row in roller.rows("everling/landmark"):
        try:
            found |= {districts.parse_district(where): row for where in row.texts("where")}
        except UserError as error:
            raise error.at(row.row.place) from None
    return found


def city(roller: Roller) -> City:
    """What the map shows of the whole city, whoever is looking."""
    marks = landmarks(roller)
    sights = [
        Landmark(chr(ord("A") + index), row.text, row["what"], [[*where] for where in marks if marks[where] is row])
        for index, row in enumerate(dict.fromkeys(marks.values()))
    ]
    return City(sights, {row.text: Direction(row["name"], row["what"]) for row in roller.rows("everling/direction")})


def about(district: District) -> About:
    return About(district=districts.name_of(district), at=[*district], characters=districts.characters(district))


def place(roller: Roller, district: District, touches: int, known_as: str) -> Location:
    """A location for one or two of the district's characters, with that many touches of the others."""
    kind = roller.choose("place.kind", districts.blends(district))
    row = roller.draw("place", f"everling/location/{kind}")
    others = [name for name in districts.characters(district) if name not in kind.split("-")]
    others = roller.stream("place.others").shuffled(others)[:touches]
    found = Location(
        id=known_as, name=row["name"] or row["title"], text=row.text, play=row["play"], secret=row["secret"]
    )
    found.touches = [roller.text(f"place.touches.{n}", f"everling/touch/{name}") for n, name in enumerate(others)]
    found.blend = [*kind.split("-"), *others]
    return found


def landmark_today(roller: Roller, row: Entry) -> Today:
    today = roller.text("landmark.today", f"everling/landmark/{row['key'] or slug(row.text)}", "everling/landmark/any")
    return Today(row.text, row["what"], today)
