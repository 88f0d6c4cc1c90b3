"""The atlas: one place in every district."""

from gen.document.identities import Home
from gen.document.parts import only
from gen.games.everling import districts, places
from gen.games.sheet import Data
from gen.tables.roller import Roller

HOMES = [Home("districts.*.place", "place")]


def generate(roller: Roller) -> Data:
    # Level by level and from charm to strange, as the map is read.
    ordered = sorted(districts.EVERY, key=lambda district: (district[0], district[3]))
    return {
        "title": "An Atlas of Everling",
        "city": places.city(roller),
        "districts": [
            places.about(district) | {"place": places.place(roller.under(f"districts.{index}"), district, touches=1)}
            for index, district in enumerate(ordered)
        ],
    }


def players(data: Data) -> Data:
    shown = [
        only(one, "district", "at", "characters") | {"place": only(one["place"], "name", "text")}
        for one in data["districts"]
    ]
    return only(data, "title", "city") | {"districts": shown}


def names(data: Data) -> dict[str, str]:
    return {one["district"]: f"districts.{index}" for index, one in enumerate(data["districts"])}
