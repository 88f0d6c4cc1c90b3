"""A site as it is uncovered at the table."""

import re
from collections.abc import Collection, Iterator

from gen.document.parts import joined
from gen.games.job.model import Job, Room, Site, SiteSheet, read
from gen.games.job.profile import parse_profile
from gen.games.stored import Data
from gen.games.table_view import Drawing, Sight, TableView, handout, run_on
from gen.maps.uncovering import uncovered
from gen.text import sentence

_FIGURES = re.compile(r"\s\([^()]{3,}\)")  # Stats and rolls are in brackets, which otherwise hold only a label.
# Stopping too soon is safe, and stopping late gives a secret away. So only a title's full stop is passed over.
_FIRST_SENTENCE = re.compile(r"(?:\b(?:Mrs?|Ms|Dr|St)\.|.)*?(?:[.!?…][”’\"'*)]*(?=\s)|$)", re.DOTALL)


def table_view(data: Data) -> TableView:
    if "patron" not in data:
        sheet = read(data, SiteSheet)
        return _of_site(sheet, sheet.title, [sentence(sheet.prize.text)])
    job = read(data, Job)
    if job.site:
        return _of_site(job.site, job.title, job.offer, "site")
    clues = job.marked.hunt.clues if job.marked else []
    return TableView(job.title, job.offer, [handout("", "A clue", clue) for clue in clues])


def _of_site(site: Site, title: str, briefing: list[str], scope: str = "") -> TableView:
    def draw(shown: Collection[str]) -> Iterator[Drawing]:
        labels = {key: _label(site, key) for key, place in site.everywhere.items() if place.id in shown}
        return (Drawing(*one) for one in uncovered(site.map, labels))

    sights = [
        Sight(place.id, "place", _label(site, key), place.name, _seen(site, place), joined(scope, group, key))
        for group, places in (("rooms", site.rooms), ("places", site.places))
        for key, place in places.items()
    ]
    sights += [handout(_label(site, clue.room), "A clue", clue.text) for clue in site.clues]
    for letter, device in site.devices.items():
        is_hidden = "hidden" in parse_profile(device.code).data
        sights.append(Sight(device.id, "device", letter, device.name, "" if is_hidden else sentence(device.does)))
    return TableView(title, [*briefing, f"**{site.name}.** {site.look}"], sights, draw)


def _label(site: Site, key: str) -> str:
    return key if key in site.rooms else site.places[key].label if key in site.places else ""


def _seen(site: Site, place: Room) -> str:
    """Each text opens with what is seen, and goes on to what comes of it. A hazard's opens with its warning."""
    texts = (site.areas.get(place.area, ""), place.scene, place.text)
    return run_on(*(_FIRST_SENTENCE.findall(_FIGURES.sub("", text))[0] for text in texts))
