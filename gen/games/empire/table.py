"""An evening as it is uncovered at the table."""

from collections.abc import Collection, Iterator

from gen.games.empire.model import read
from gen.games.stored import Data, saved
from gen.games.table_view import Drawing, Sight, TableView, handout
from gen.maps.settings import draw_setting
from gen.text import sentence

_UNSEEN = {"name": "", "unseen": True}


def table_view(data: Data) -> TableView:
    evening = read(data)

    def draw(shown: Collection[str]) -> Iterator[Drawing]:
        """Format 1 had no setting."""
        places = [saved(one) if one.id in shown else _UNSEEN | {"letter": one.letter} for one in evening.places]
        if evening.setting.kind:
            yield Drawing("", draw_setting(saved(evening.setting), places, steady=True))

    sights = [
        Sight(place.id, "place", place.letter, place.name, place.detail, f"places.{index}")
        for index, place in enumerate(evening.places)
    ]
    sights += [handout(place.letter, "A clue", clue) for place in evening.places for clue in place.clues]
    sights.append(handout("", "A message", f"“{evening.message}”"))
    scenery = ((evening.era.text, evening.era.detail), (evening.setting.name, evening.setting.text))
    briefing = [evening.plot.text, *(f"**{sentence(name)}** {text}" for name, text in scenery if name)]
    return TableView(evening.public_title, [*filter(None, briefing)], sights, draw)
