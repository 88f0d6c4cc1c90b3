"""An outing as it is uncovered at the table."""

from collections.abc import Collection, Iterator

from gen.games.everling.model import Station, read
from gen.games.stored import Data, saved
from gen.games.table_view import Drawing, Sight, TableView, handout
from gen.maps.transit import draw_lines


def table_view(data: Data) -> TableView:
    hook = (outing := read(data)).hook
    stations: dict[str, Station] = {f"stops.{index}": one for index, one in enumerate(outing.stops)}
    stations |= {f"others.{index}": one for index, one in enumerate(outing.others)}
    stations |= {"branch": outing.branch} if outing.branch else {}

    def draw(shown: Collection[str]) -> Iterator[Drawing]:
        """Format 1 had no diagram."""
        seen = {one.label: saved(one) for one in outing.stations if one.place.id in shown and one.cell}
        if seen:
            links = [saved(link) for link in outing.links if seen.keys() >= {*link.between}]
            yield Drawing("", draw_lines([*seen.values()], links))

    sights = [
        Sight(one.place.id, "place", one.label, one.place.name, one.place.text, part)
        for part, one in sorted(stations.items(), key=lambda item: item[1].label)
    ]
    sights += [handout(stop.label, "A clue", clue) for stop in outing.stops for clue in stop.clues]
    briefing = [hook.text, f"For your trouble: {hook.reward}.", hook.briefing if outing.shape else "", hook.question]
    return TableView(outing.title, [*filter(None, briefing)], sights, draw)
