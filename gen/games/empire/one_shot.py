"""The Empire sheet."""

from gen.document.identities import Home
from gen.document.parts import only
from gen.games.empire import themes as theming
from gen.games.reference import printed_rules, public_rules
from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

HOMES = [Home("places.*", "place"), Home("cast.*", "person", at="place"), Home("prophets.*", "person")]
_PLACES = 4
_ROLES = ("neighbour", "stranger", "witness", "witness")


def generate(roller: Roller, themes: str | None, exclude: str | None, players: int) -> Data:
    excluded = theming.named(roller, exclude)
    roller.journal.banned = tuple(f"!{slug(theme)}" for theme in excluded)
    pair = theming.choose(roller, theming.named(roller, themes), excluded)
    prophets = _prophets(roller, players, sober="!drugs" in roller.journal.banned)
    places = [_place(roller, index) for index in range(_PLACES)]
    hidden = roller.choose("plot.hidden", range(_PLACES))
    open_places = [place for place in places if place is not places[hidden]]
    people = [_name(roller.under(f"cast.{index}")) for index in range(len(_ROLES))]
    stage = _Stage(roller.given(neighbour=people[0], stranger=people[1]), prophets, open_places)
    plot = stage.at("plot").given(hidden_place=places[hidden]["name"], first_theme=pair[0], second_theme=pair[1])
    row = plot.draw("plot", theming.plot_table(roller, pair) or "empire/meeting/any")
    for index, clue in enumerate(row.texts("clues")):
        open_places[index % len(open_places)]["clues"].append(clue)
    homes = [open_places[0], places[hidden], *open_places[1:]]
    era, mind = roller.draw("era", "empire/era"), roller.draw("intelligence", "empire/intelligence")

    def themed(path: str, kind: str, which: int) -> str:
        return stage.at(path).text(path, *_tables(pair[which], kind))

    return {
        "title": row["title"],
        "themes": pair,
        "excluded": excluded,
        "era": {"text": era.text, "detail": era["detail"]},
        "plot": {
            **_fields(row, "text", "secret", "behind"),
            "hidden": places[hidden]["letter"],
            "showdown": row["showdown"] or stage.at("plot.showdown").text("plot.showdown", "empire/showdown"),
            "beats": row.texts("beats"),
        },
        "link": stage.at("link", open_places[0]["name"]).text("link", "empire/link"),
        "opening": themed("opening", "opening", 0),
        "places": places,
        "ways_in": [
            _fields(stage.at(f"ways_in.{n}").draw(f"ways_in.{n}", "empire/way-in", prefer=[tag]), "text", "cost")
            for n, tag in enumerate(("talk", "sneak"))
        ],
        "cast": [_person(stage, index, people[index], pair[index % 2], homes[index]) for index in range(len(_ROLES))],
        "ladder": {
            "small": [themed(f"ladder.small.{n}", "small", 0) for n in range(2)],
            "large": [themed(f"ladder.large.{n}", "large", 1) for n in range(2)],
            "handover": themed("ladder.handover", "large", 0),
        },
        "intelligence": {"name": mind.text, "voice": mind["voice"]},
        "message": themed("message", "message", 1),
        "endings": [themed(f"endings.{which}", "ending", which) for which in range(2)],
        "happenings": [stage.at(f"happenings.{n}").text(f"happenings.{n}", "empire/happening") for n in range(6)],
        "bad_things": [stage.at(f"bad_things.{n}").text(f"bad_things.{n}", "empire/bad-thing") for n in range(6)],
        "prophets": prophets,
        "rules": printed_rules(roller, "empire/rule"),
        "mat": _mat(roller),
    }


class _Stage:
    """Gives each row places to speak of, and the Prophets in turn, so that everyone is drawn in."""

    def __init__(self, roller: Roller, prophets: list[Data], places: list[Data]) -> None:
        self.roller = roller
        self.prophets = [prophet["name"].split()[0] if prophet["name"] else "" for prophet in prophets]
        self.places = [place["name"] for place in places]
        self.turn = 0

    def at(self, path: str, place: str = "") -> Roller:
        first = self.turn % len(self.prophets)
        prophet, other, *_ = [*self.prophets[first:], *self.prophets[:first], "the landlady"]
        shuffled = self.roller.stream(f"{path}.slots").shuffled(self.places)
        here = place or shuffled[0]
        there = next((name for name in shuffled if name != here), here)
        self.turn += 1
        return self.roller.given(prophet=prophet, other_prophet=other, place=here, other_place=there)


def _tables(theme: str, kind: str) -> tuple[str, str]:
    """A theme of the user's own that lacks a table borrows Reality's."""
    return f"empire/{slug(theme)}/{kind}", f"empire/reality/{kind}"


def _fields(row: Entry, *names: str) -> Data:
    return {name: row[name] for name in names}


def _name(roller: Roller) -> str:
    first, last = roller.draw("name.first", "empire/first-name"), roller.draw("name.last", "empire/surname")
    return roller.edited("name", f"{first.text} {last.text}")


def _place(roller: Roller, index: int) -> Data:
    row = roller.draw(f"places.{index}", "empire/place")
    name = roller.edited(f"places.{index}.name", row.text)
    return {"letter": chr(ord("A") + index), "name": name, **_fields(row, "detail", "hazard"), "clues": []}


def _person(stage: _Stage, index: int, name: str, theme: str, home: Data) -> Data:
    row = stage.at(f"cast.{index}", home["name"]).draw(f"cast.{index}", *_tables(theme, "cast"))
    # The stranger's secret is the plot.
    secret = "" if _ROLES[index] == "stranger" else row["secret"]
    facts = _fields(row, "text", "doing", "wants", "offers")
    return {"name": name, "role": _ROLES[index], "place": home["letter"], **facts, "secret": secret}


def _prophets(roller: Roller, count: int, *, sober: bool) -> list[Data]:
    seats = [roller.under(f"prophets.{index}") for index in range(count)]
    called = [_name(seat) for seat in seats]
    return [
        {
            "name": called[index],
            **{part: seat.text(part, f"empire/{part}") for part in ("look", "clothes", "book", "keepsake", "job")},
            "drugs": "" if sober else seat.text("drugs", "empire/drug"),
            "habit": seat.text("habit", "empire/habit") if sober else "",
            "skills": [seat.text(f"skills.{n}", "empire/skill") for n in range(2)],
            "ties": [
                seat.given(other_prophet=called[(index + step) % count]).text(f"ties.{n}", "empire/tie")
                for n, step in enumerate((1, 2)[: count - 1])
            ],
        }
        for index, seat in enumerate(seats)
    ]


def _mat(roller: Roller) -> Data:
    sober = "!drugs" in roller.journal.banned
    questions = roller.rows("empire/question")

    def asked(tag: str) -> list[str]:
        return [row["sober"] if sober and row["sober"] else row.text for row in questions if tag in row.row.tags]

    steps = [
        {"face": row.row.faces[0][0], "text": row.text} for row in roller.rows(roller.dice_table("empire/step").name)
    ]
    return {"raise": asked("raise"), "lower": asked("lower"), "track": sorted(steps, key=lambda step: -step["face"])}


def players(data: Data) -> Data:
    neighbour = min(data["cast"], key=lambda one: one["role"] != "neighbour")
    return {
        # The plot's own title may give its secret away.
        "title": f"A Favour for {neighbour['name']}",
        **only(data, "excluded", "era", "prophets", "mat"),
        "plot": only(data["plot"], "text"),
        "places": [only(place, "letter", "name", "detail") for place in data["places"]],
        "cast": [only(one, "name", "text") for one in data["cast"] if one["role"] != "stranger"],
        "rules": public_rules(data["rules"]),
    }


def names(data: Data) -> dict[str, str]:
    printed = {"title": "plot", "ending": "endings", "5": "ladder.small", "4": "ladder.large", "3": "ladder.handover"}
    printed |= {"2": "message", "1": "endings"}
    printed |= {place["letter"]: f"places.{index}" for index, place in enumerate(data["places"])}
    for group in ("cast", "prophets"):
        for index, one in enumerate(data[group]):
            printed |= dict.fromkeys((one["name"].partition(" ")[0], one["name"]), f"{group}.{index}")
    return printed
