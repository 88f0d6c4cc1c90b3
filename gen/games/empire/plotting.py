"""Setting a plot's people, places, things and clues out in a setting."""

from gen.errors import UserError, quoted
from gen.games.drafting import Draft
from gen.games.empire import themes
from gen.games.empire.model import Era, Evening, Person, Place, Plot, Setting, Thing, WayIn
from gen.marks import as_name
from gen.tables.drawing import Entry
from gen.tables.model import name_key
from gen.tables.needs import Need, needs_of
from gen.tables.roller import Drawn, Roller
from gen.text import slug, words_of

LETTERS = "ABCDEF"
_IN_PLOT = 4  # Places, and people. The rest have nothing to do with it.
_HIDDEN, _SETTINGS = name_key("hidden_place"), "empire/setting"
_NAME_TRIES = 30
_PASSED_THROUGH = {"hovel": "BE"}  # In the picture, on the way to another place.
_ROLES = ("neighbour", "stranger", "witness", "witness", "bystander", "bystander")


def draw_plot(roller: Roller, evening: Evening) -> Drawn:
    return roller.drawn("plot", themes.plot_table(roller, evening.themes) or "empire/meeting/any")


def choose_setting(roller: Roller, evening: Evening, plot: Drawn | None, asked: str | None) -> None:
    """One that the plot suits, and then an era that suits the setting."""
    table = roller.library[_SETTINGS]
    suited = words_of(plot.row.fields.get("settings", "")) if plot else []
    rows = [row for row in table.rows if name_key(row.text) in suited] or table.rows
    also = {name_key(other): row.text for row in roller.rows(_SETTINGS) for other in row.texts("also")}
    if asked:
        row = roller.lookup(_SETTINGS, also.get(name_key(asked), asked))
    else:
        row = roller.filled(roller.drawn_among("setting", table, dict.fromkeys(rows, 1)))
    kind, was = slug(row.text), evening.setting
    about = roller.draw("setting.name", f"empire/setting/{kind}", "empire/setting/street")
    evening.setting = Setting(kind=kind, name=about.text, text=about["why"], outside=row["outside"])
    evening.setting.drawn_as, evening.setting.addresses = row["drawn_as"] or kind, row.texts("addresses")
    if was.kind != kind:
        choose_era(roller, evening)


def choose_era(roller: Roller, evening: Evening) -> None:
    era = roller.draw("era", "empire/era", prefer=[evening.setting.unfit])
    evening.era = Era(era.text, era["detail"])


def name_person(roller: Roller, evening: Evening) -> str:
    """With an initial that nobody else has, unless the user picked it."""
    taken = {who.name[:1] for who in evening.cast} | {who.name[:1] for who in evening.prophets}
    for _ in range(1 if roller.journal.memory.picks else _NAME_TRIES):
        first = roller.text("name.first", "empire/first-name")
        if first[:1] not in taken:
            break
    return f"{first} {roller.text('name.last', 'empire/surname')}"


def roll_place(roller: Roller, evening: Evening, index: int) -> None:
    """A user's own places are for any setting."""
    kind = "street" if "empire/place" in roller.library.user_tables else evening.setting.kind
    place, row = evening.places[index], roller.draw(f"places.{index}", f"empire/place/{kind}", "empire/place")
    place.name, place.detail, place.hazard = row.text, row["detail"], row["hazard"]
    place.sort, place.draw = row["sort"], words_of(row.value("draw"))


def stage(draft: Draft, evening: Evening, drawn: Drawn, prophet: str) -> None:
    """Letters, names and ids stay as they were, so whatever mentions them still does."""
    roller, needs = draft.roller, needs_of(drawn.row)
    _make_room(draft, evening)
    places = _claim_places(roller, evening, drawn, needs)
    people = _cast_people(drawn, evening, needs)
    things = {
        name_key(one.role): Thing(id=draft.ids.new("thing"), name=one.asked) for one in needs if one.kind == "thing"
    }
    names = {role: one.mention for role, one in places.items()} | {role: one.mention for role, one in people.items()}
    names |= {role: as_name(it.id, it.name) for role, it in things.items()}
    others = [one.mention for role, one in places.items() if role != _HIDDEN]
    given = dict(zip(("first_theme", "second_theme", "place", "other_place"), [*evening.themes, *others], strict=False))
    roller.journal.path = "plot"
    named = roller.given(**given, prophet=prophet, other_prophet="another Prophet", outside=evening.setting.outside)
    named = named.given(**names)
    row = named.filled(drawn)
    for need in needs:
        _describe(row, need, places, people, things)
    evening.things = [*things.values()]
    _tell(named, evening, row, places)


def _make_room(draft: Draft, evening: Evening) -> None:
    for letter in LETTERS[len(evening.places) :]:
        evening.places.append(Place(id=draft.ids.new("place"), letter=letter))
    for index in range(len(evening.cast), len(_ROLES)):
        name = name_person(draft.roller.under(f"cast.{index}"), evening)
        evening.cast.append(Person(id=draft.ids.new("person"), name=name, role=_ROLES[index]))


def _declared(drawn: Drawn, needs: list[Need], kind: str, usual: list[str]) -> list[str]:
    """Its roles of that kind, after the `usual` ones and made up to four."""
    roles = [*dict.fromkeys([*usual, *(name_key(need.role) for need in needs if need.kind == kind)])]
    if len(roles) > _IN_PLOT:
        raise UserError(f"A plot has room for four of each {kind}, counting {' and '.join(usual)}.", drawn.row.place)
    return [*roles, *(f"{kind} {number}" for number in range(len(roles), _IN_PLOT))]


def _claim_places(roller: Roller, evening: Evening, drawn: Drawn, needs: list[Need]) -> dict[str, Place]:
    order = roller.stream("plot.places").shuffled(range(len(evening.places)))
    order.sort(key=lambda index: not evening.places[index].in_plot)
    on_the_way = _PASSED_THROUGH.get(evening.setting.drawn_as, "")
    order.insert(0, order.pop(next(n for n, index in enumerate(order) if LETTERS[index] not in on_the_way)))
    declared = {name_key(need.role): drawn.row.fields["needs"][need.role] for need in needs}
    places = {}
    for role, index in zip(_declared(drawn, needs, "place", [_HIDDEN]), order, strict=False):
        place = places[role] = evening.places[index]
        place.clues, place.adds, place.lead, place.in_plot = [], "", "", True
        roller.forget(f"places.{index}")
        if role in declared:
            addresses = evening.setting.addresses or ["Home"]
            place.name = declared[role].get("name") or addresses[index % len(addresses)]
            place.sort, place.draw = name_key(declared[role]["place"]), words_of(declared[role].get("draw", ""))
        else:
            roll_place(roller, evening, index)
    for index in order[_IN_PLOT:]:
        evening.places[index].clues = []
        if not evening.places[index].name:
            roll_place(roller, evening, index)
    spare = [evening.places[index] for index in order[_IN_PLOT:]]
    hidden, first, *rest = places.values()
    for who, home in zip(evening.cast, [first, hidden, *rest, *spare], strict=False):
        who.place = who.place if who.role == "bystander" and who.place else home.letter
    return places


def _cast_people(drawn: Drawn, evening: Evening, needs: list[Need]) -> dict[str, Person]:
    people = dict(zip(_declared(drawn, needs, "person", ["neighbour", "stranger"]), evening.cast, strict=False))
    for who in people.values():
        who.in_plot, who.text = False, ""
    return people


def _describe(
    row: Entry, need: Need, places: dict[str, Place], people: dict[str, Person], things: dict[str, Thing]
) -> None:
    role = name_key(need.role)

    def said(name: str) -> str:
        return row[f"needs.{need.role}.{name}"]

    if need.kind == "place":
        places[role].detail, places[role].hazard = said("text"), said("hazard")
    elif need.kind == "person":
        who = people[role]
        who.in_plot, who.text, who.secret = True, need.asked, said("secret")
        who.doing, who.wants, who.offers = said("text"), said("wants"), said("offers")
        who.place = places[need.at].letter if need.at else who.place
    else:
        holder = places.get(need.at) or people.get(need.at) or people["neighbour"]
        things[role].text, things[role].at = said("text"), holder.id


def _tell(roller: Roller, evening: Evening, row: Entry, places: dict[str, Place]) -> None:
    evening.title = row["title"]
    evening.plot = plot = Plot(id=evening.plot.id, text=row.text, secret=row["secret"], behind=row["behind"])
    plot.hidden = places[_HIDDEN].letter
    plot.showdown = row["showdown"] or roller.text("plot.showdown", "empire/showdown")
    own = (
        row.value("steps")
        if isinstance(row.value("steps"), dict)
        else dict(zip("42", row.texts("beats"), strict=False))
    )
    for face in "54321":
        plot.steps[face] = own.get(face) or roller.text(f"plot.steps.{face}", "empire/change", prefer=[f"at-{face}"])
    plot.beats = [plot.steps["4"], plot.steps["2"]]
    open_places = [place for role, place in places.items() if role != _HIDDEN]
    for index, clue in enumerate(row.lines("clues")):
        if clue["at"] and name_key(clue["at"]) not in places:
            raise UserError(f"A clue is at {quoted(clue['at'])}, which is no place of this plot.", row.row.place)
        place = places.get(name_key(clue["at"])) or open_places[index % len(open_places)]
        place.clues.append(clue["text"])
        place.adds, place.lead = clue["adds"], clue["lead"]
    evening.opening = row["opening"]
    evening.ways_in = [WayIn(way["text"], way["cost"]) for way in row.lines("ways_in")]
