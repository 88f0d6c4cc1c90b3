"""The atlas: one place in every district."""

from gen.document.identities import Home
from gen.document.parts import only
from gen.games.drafting import Draft
from gen.games.everling import districts, places
from gen.games.stored import Data, saved

HOMES = [Home("districts.*.place", "place")]


def build(draft: Draft) -> None:
    # Level by level and from charm to strange, as the map is read.
    ordered = sorted(districts.EVERY, key=lambda district: (district[0], district[3]))
    draft.fixed("title", "An Atlas of Everling")
    draft.fixed("city", saved(places.city(draft.roller)))
    for index, one in draft.each("districts", len(ordered)):
        one.fixed("", saved(places.about(ordered[index % len(ordered)])))
        if one.due("place"):
            one["place"] = saved(places.place(one.roller, tuple(one["at"]), touches=1, known_as=one["place.id"] or ""))


def players(data: Data) -> Data:
    shown = [
        only(one, "district", "at", "characters") | {"place": only(one["place"], "name", "text")}
        for one in data["districts"]
    ]
    return only(data, "title", "city") | {"districts": shown}


def names(data: Data) -> dict[str, str]:
    return {one["district"]: f"districts.{index}" for index, one in enumerate(data["districts"])}


def template_names() -> Data:
    return {"terrace_name": _terrace_name}


def _terrace_name(at: list[int]) -> str:
    return f"{('Upper', 'Middle', 'Bottom')[at[0]]} level, {('charm', 'middle', 'strange')[at[3]]} terrace"
