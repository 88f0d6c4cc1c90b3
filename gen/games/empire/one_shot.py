"""The Empire sheet."""

import re
from collections.abc import Iterator

from gen.document.parts import only
from gen.games.drafting import Draft
from gen.games.empire import model, plotting, prophets
from gen.games.empire import themes as theming
from gen.games.empire.model import Evening, Intelligence, WayIn, read
from gen.games.reference import public_rules
from gen.games.stored import Data, saved
from gen.marks import as_name, finished
from gen.tables.roller import Roller, within
from gen.text import slug
from gen.worlds.model import Entity, Way, World

HOMES, MODEL = model.HOMES, Evening
_STORY = ("themes", "plot")
_D6, _TRIES = 6, 3
_PROP = re.compile(r"(\w+?)s?\*\*(?!\w)")  # The last word of something in bold.
_BOLD = re.compile(r"\*\*(.+?)\*\*")


def build(draft: Draft, themes: str | None, exclude: str | None, players: int, setting: str | None) -> Evening:
    roller, evening = draft.roller, read(draft.root)
    if not draft.asked:
        evening.excluded = theming.named(roller, exclude)
    roller.journal.banned = tuple(f"!{slug(theme)}" for theme in evening.excluded)
    if draft.due("themes"):
        evening.themes = theming.choose(roller, theming.named(roller, themes), evening.excluded)
    prophets.make(draft, evening, players)
    _set_the_scene(draft, evening, setting)
    for index in range(len(evening.cast)):
        _person(draft, evening, index)
    _dress(draft, evening)
    _lay_the_trail(draft, evening)
    return evening


def _set_the_scene(draft: Draft, evening: Evening, setting: str | None) -> None:
    roller, is_new = draft.roller, not evening.setting.kind
    plot = roller.held("plot")
    if new_plot := draft.due("plot", follows=["themes"]) or draft.due("things"):
        plot = plotting.draw_plot(roller, evening)
    if moved := draft.due("setting", follows=_STORY if is_new else ()):
        plotting.choose_setting(roller, evening, plot, setting)
        for index, place in enumerate(evening.places):
            if not place.in_plot:
                plotting.roll_place(roller, evening, index)
    elif draft.due("era"):
        plotting.choose_era(roller, evening)
    if new_plot or moved:
        draft.redone.append("plot")
        plotting.stage(draft, evening, plot or plotting.draw_plot(roller, evening), _prophet(evening, 0))
        evening.rules, evening.mat = prophets.rules(roller, "empire/rule"), prophets.mat(roller)
        evening.making, evening.taking_over = (
            prophets.rules(roller, f"empire/{one}") for one in ("making", "taking-over")
        )
    else:
        for index in (index for index in range(len(evening.places)) if draft.due(f"places.{index}")):
            plotting.roll_place(roller, evening, index)


def _person(draft: Draft, evening: Evening, index: int) -> None:
    who, path = evening.cast[index], f"cast.{index}"
    if draft.asked and draft.due(f"{path}.name"):
        who.name = plotting.name_person(draft.roller.under(path), evening)
    if not who.in_plot and (not who.text or (draft.asked != f"{path}.name" and draft.due(path, follows=["themes"]))):
        here = evening.place(who.place)
        there = min(evening.places, key=lambda one: (one is here, one.in_plot))
        roller = _on_the_side(draft.roller, evening, index).given(place=here.mention, other_place=there.mention)
        other = next((one for one in evening.cast[::-1] if one is not who), who)
        row = roller.given(neighbour=other.mention, stranger=other.mention).draw(
            path, *_tables(evening, index % 2, "cast"), prefer=[evening.setting.unfit]
        )
        who.text, who.doing, who.wants, who.offers = row.text, row["doing"], row["wants"], row["offers"]
        # The stranger's secret is the plot.
        who.secret = "" if who.role == "stranger" else row["secret"]


def _dress(draft: Draft, evening: Evening) -> None:
    """With what the themes add, and what may happen on any evening."""
    turns, ladder = iter(range(1, 1_000)), evening.ladder

    def text(path: str, old: str, tables: tuple[str, ...], follows: tuple[str, ...] = ()) -> str:
        roller = _on_the_side(draft.roller, evening, next(turns))
        return _apart_from_plot(roller, evening, path, tables) if draft.due(path, follows) or not old else old

    def texts(path: str, old: list[str], tables: list[tuple[str, ...]], follows: tuple[str, ...] = ()) -> list[str]:
        some = old if draft.asked else [""] * len(tables)
        return [text(f"{path}.{n}", one, tables[n % len(tables)], follows) for n, one in enumerate(some)]

    themed = ("themes",)
    if evening.plot.steps and evening.opening:
        evening.aside = text("aside", evening.aside, _tables(evening, 0, "opening"), themed)
    if not evening.opening or within(draft.asked, "opening"):
        evening.opening = text("opening", evening.opening, _tables(evening, 0, "opening"))
    ladder.small = texts("ladder.small", ladder.small, [_tables(evening, 0, "small")], themed)
    ladder.large = texts("ladder.large", ladder.large, [_tables(evening, 1, "large")], themed)
    ladder.handover = text("ladder.handover", ladder.handover, _tables(evening, 0, "large"), themed)
    evening.message = text("message", evening.message, _tables(evening, 1, "message"), themed)
    evening.endings = texts("endings", evening.endings, [_tables(evening, n, "ending") for n in range(2)], themed)
    evening.happenings = texts("happenings", evening.happenings, [("empire/happening",)] * _D6)
    evening.bad_things = texts("bad_things", evening.bad_things, [("empire/bad-thing",)] * _D6)
    if draft.due("intelligence"):
        mind = draft.roller.draw("intelligence", "empire/intelligence")
        evening.intelligence = Intelligence(mind.text, mind["voice"])
    _lead_in(draft, evening)


def _apart_from_plot(roller: Roller, evening: Evening, path: str, tables: tuple[str, ...]) -> str:
    """A row that names one of the plot's props would be taken for part of it. One that the user picked stands."""
    props = {prop.lower() for place in evening.places if place.in_plot for prop in _PROP.findall(place.detail)}
    for _ in range(1 if roller.journal.memory.picks else _TRIES):
        text = roller.text(path, *tables, prefer=[evening.setting.unfit])
        if props.isdisjoint(word.removesuffix("s") for word in re.findall(r"\w+", text.lower())):
            break
    return text


def _lay_the_trail(draft: Draft, evening: Evening) -> None:
    roller = _on_the_side(draft.roller, evening, 1)
    if draft.due("pursuer"):
        evening.pursuer = roller.text("pursuer", "empire/pursuer")
    roller = roller.given(**{role: evening.playing(role).mention for role in ("neighbour", "stranger")})
    if draft.due("sender"):
        evening.sender = roller.text("sender", "empire/sender")
    if draft.due("stakes"):
        evening.stakes = roller.text("stakes", "empire/stakes")
    if draft.due("rebuff", follows=_STORY):
        start, hidden = evening.playing("neighbour").place, evening.plot.hidden
        there = min(evening.places, key=lambda one: (one.letter == hidden, not one.clues, one.letter == start))
        evening.rebuff = roller.given(place=there.mention).text("rebuff", "empire/rebuff")


def _lead_in(draft: Draft, evening: Evening) -> None:
    neighbour, stranger = evening.playing("neighbour"), evening.playing("stranger")
    roller = _on_the_side(draft.roller, evening, 0).given(neighbour=neighbour.mention, stranger=stranger.mention)
    if draft.due("link", follows=_STORY):
        evening.link = roller.given(place=evening.place(neighbour.place).mention).text("link", "empire/link")
    theirs = "empire/way-in" in roller.library.user_tables and "plot" in draft.redone
    ways = [] if theirs else evening.ways_in
    for index, tag in enumerate(("talk", "sneak")):
        if index >= len(ways) or (draft.asked and draft.due(f"ways_in.{index}")):
            row = roller.draw(f"ways_in.{index}", "empire/way-in", prefer=[tag])
            ways[index : index + 1] = [WayIn(row.text, row["cost"])]
    evening.ways_in = ways


def _prophet(evening: Evening, turn: int) -> str:
    who = evening.prophets[turn % len(evening.prophets)]
    return as_name(who.id, who.name.partition(" ")[0])


def _on_the_side(roller: Roller, evening: Evening, turn: int) -> Roller:
    """Rows that know nothing of the plot are about those who are not in it, and about each Prophet in turn."""
    spare = [one for one in evening.places if not one.in_plot and one.letter != evening.plot.hidden] or evening.places
    people = evening.cast[-2:] if evening.setting.kind else evening.cast[:2]
    return roller.given(
        prophet=_prophet(evening, turn),
        other_prophet=_prophet(evening, turn + 1) if evening.prophets[1:] else "the landlady",
        place=spare[turn % len(spare)].mention,
        other_place=spare[(turn + 1) % len(spare)].mention,
        neighbour=people[0].mention,
        stranger=people[-1].mention,
        outside=evening.setting.outside,
    )


def _tables(evening: Evening, which: int, kind: str) -> tuple[str, str]:
    """A theme of the user's own that lacks a table borrows Reality's."""
    return f"empire/{slug(evening.themes[which])}/{kind}", f"empire/reality/{kind}"


def edited(data: Data, path: str, old: str, new: str) -> None:
    """The beats are two of the steps."""
    plot = data["plot"]
    if path.startswith(("plot.steps.", "plot.beats.")):
        plot["beats"] = [new if finished(one) == finished(old) else one for one in plot["beats"]]
        plot["steps"] = {
            face: new if finished(one) == finished(old) else one for face, one in plot.get("steps", {}).items()
        }


def world(data: Data) -> World:
    evening = read(data)
    at = {place.letter: place.id for place in evening.places}
    secret = Entity(id=evening.plot.id, kind="fact", name=finished(evening.title), at=None, part="plot", name_field="")
    secret.clues = [place.id for place in evening.places if place.clues]
    secret.needed = any(place.lead for place in evening.places)
    ids = [*at.values()]
    ways = [Way(between=(one, other), kind="passage") for one, other in zip(ids, [*ids[1:], *ids[:1]], strict=True)]
    return World(
        entities=[*_entities(evening, at), secret], ways=ways, starts=ids[:1], goal=at.get(evening.plot.hidden)
    )


def _entities(evening: Evening, at: dict[str, str]) -> Iterator[Entity]:
    for index, place in enumerate(evening.places):
        yield Entity(id=place.id, kind="place", name=finished(place.name), at=None, part=f"places.{index}")
    for index, who in enumerate(evening.cast):
        where = at.get(who.place, who.place)
        yield Entity(id=who.id, kind="person", name=finished(who.name), at=where, part=f"cast.{index}", proper=True)
    for index, one in enumerate(evening.prophets):
        name, part = finished(one.name), f"prophets.{index}"
        yield Entity(id=one.id, kind="person", name=name, at=None, part=part, proper=True, offstage=True)
    for index, it in enumerate(evening.things):
        yield Entity(id=it.id, kind="thing", name=finished(it.name), at=it.at, part=f"things.{index}")


def template_names() -> Data:
    from gen.games.empire.page import MAT, empire_page

    return {"empire_page": empire_page, "empire_mat": MAT}


def players(data: Data) -> Data:
    whole = saved(evening := read(data))
    return {
        "title": evening.public_title,
        **only(whole, "excluded", "era", "mat"),
        "prophets": [{name: value for name, value in one.items() if name != "id"} for one in whole["prophets"]],
        "setting": only(whole["setting"], "kind", "name", "text", "drawn_as"),
        "plot": only(whole["plot"], "text"),
        "places": [
            only(place, "letter", "name", "sort", "draw") | {"detail": _from_outside(evening, place["detail"])}
            for place in whole["places"]
        ],
        # Only some, or the one who was left out would stand out.
        "cast": [
            only(one, "name", "place") | {"text": _by_sight(evening, one["role"], one["text"])}
            for one in whole["cast"][::2]
            if one["role"] != "stranger"
        ],
        "rules": public_rules(whole["rules"]),
        **only(whole, "making", "taking_over"),
    }


def _from_outside(evening: Evening, detail: str) -> str:
    """A plot's own words may give it away, so every place gets the same few. Format 1's were safe."""
    if not evening.setting.kind:
        return detail
    return f"People mention the {prop[1]}." if (prop := _BOLD.search(detail)) else ""


def _by_sight(evening: Evening, role: str, text: str) -> str:
    if not evening.setting.kind:
        return text
    return "who has asked for your help" if role == "neighbour" else "who hears things, and may trade them"


def names(data: Data) -> dict[str, str]:
    printed = {"title": "plot", "ending": "endings", "5": "ladder.small", "4": "ladder.large", "3": "ladder.handover"}
    printed |= {"story": "themes", "2": "message", "1": "endings"}
    printed |= {place["letter"]: f"places.{index}" for index, place in enumerate(data["places"])}
    for group in ("cast", "prophets"):
        for index, one in enumerate(data[group]):
            printed |= dict.fromkeys((one["name"].partition(" ")[0], one["name"]), f"{group}.{index}")
    return printed
