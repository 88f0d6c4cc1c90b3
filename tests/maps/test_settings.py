"""The cutaway pictures of Empire's settings."""

import io
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image

from gen.maps import svg
from gen.maps.lettering import width_of
from gen.maps.plan import Box
from gen.maps.settings import HEIGHT, WIDTH, draw_setting
from gen.maps.settings.oddities import ODDITIES
from gen.maps.settings.sketch import GREY, WHITE, Sketch
from gen.render.png import png_of_drawing

KINDS = ("street", "flats", "office", "hovel", "motel")
SORTS = ("home", "shop", "office", "works", "hall", "clinic", "bar")
PROPS = re.findall(
    r"\w+",
    "bed cot sofa armchair table desk counter shelves cabinet safe stove fridge washer bath television radio telephone "
    "machine boiler crate barrel cage tank plant lamp clock mirror piano lectern coffin screen camera rail sacks",
)
NAMES = (
    "Snugfit Loose Covers and Blind",
    "Interplanetary Decontamination",
    "Mammoth Meadow Women’s Commune",
    "Quartermaster’s Jolly Supplies",
    "Department of Entitlements Two",
    "Golden Skin Custard Depot No 9",
    "Llanfairpwllgwyngyllgogerychwy",
    "Éclairs, Gâteaux & Happy Pyres",
)
SVG = "{http://www.w3.org/2000/svg}"


def places(count=6, names=NAMES):
    return [
        {"letter": letter, "name": name, "sort": SORTS[index % 7], "draw": PROPS[3 * index : 3 * index + 3]}
        for index, (letter, name) in enumerate(zip("ABCDEFGH"[:count], names, strict=False))
    ]


def picture(kind, rooms, name="Hotel Adequate Motor Court Two", **named):
    return draw_setting({"drawn_as": kind, "name": name}, rooms, **named)


def one_room(**place):
    return picture("street", [{"letter": "A", "name": "Evens", "sort": "bar", **place}])


def labels(drawing):
    found = []
    for text in ElementTree.fromstring(drawing).iter(f"{SVG}text"):
        x, baseline, size = (float(text.get(key)) / svg.UNIT for key in ("x", "y", "font-size"))
        width = width_of(text.text, "Archivo-Bold") * size
        found.append((text.text, size, Box(x - width / 2, baseline - 0.75 * size, width, 0.95 * size)))
    return found


def test_every_setting_differs_and_an_unknown_one_is_a_street():
    assert len({picture(kind, places()) for kind in KINDS}) == len(KINDS)
    assert picture("airship", places()) == picture("street", places())


def test_every_prop_differs_and_an_unknown_one_is_a_crate():
    assert len({one_room(draw=[prop]) for prop in PROPS}) == len(PROPS)
    assert one_room(draw=["harpoon"]) == one_room(draw=["crate"])


def test_every_sort_differs_and_has_its_usual_props():
    assert len({one_room(sort=sort, draw=["bed"]) for sort in SORTS}) == len(SORTS)
    assert one_room(sort="kiosk") == one_room(sort="shop")
    assert one_room() == one_room(draw=[]) == one_room(draw=["counter", "barrel", "table"])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("count", range(1, 9))
def test_long_names_are_whole_legible_apart_and_in_the_frame(kind, count):
    drawing = picture(kind, places(count), link_prefix="x-")
    found = labels(drawing)
    printed = re.sub(r"[ -]", "", "".join(words for words, _, _ in found))
    assert all(name.replace(" ", "") in printed for name in NAMES[:count])
    assert "hoteladequatemotorcourttwo" in printed.lower()
    for words, size, box in found:
        assert size >= 0.74 and 0 < box.x < WIDTH - box.width and 0 < box.y < HEIGHT - box.height, words
    assert not [(one[0], other[0]) for one, other in combinations(found, 2) if one[2].overlaps(other[2])]
    assert len(drawing.encode()) < 25_000


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("count", "names"), [(6, NAMES), (8, NAMES), (8, ["W" * 30] * 8)])
def test_no_line_runs_behind_a_label(kind, count, names):
    drawing, zoom = picture(kind, places(count, names), names[0]), 30
    unlettered = Image.open(io.BytesIO(png_of_drawing(re.sub("<text.*?</text>", "", drawing), int(WIDTH * zoom))))
    for words, _, (x, y, width, height) in labels(drawing):
        behind = unlettered.crop([round(edge * zoom) for edge in (x, y, x + width, y + height)])
        assert behind.getextrema() in ((0, 0), (255, 255)), words


@pytest.mark.parametrize("kind", KINDS)
def test_names_stay_text_and_are_shortened(kind):
    names = ['<b>"Q" & A</b>', "Far too long " * 20, ""]
    drawing = picture(kind, places(3, names), "<i>&", link_prefix='"><')
    assert {element.tag.removeprefix(SVG) for element in ElementTree.fromstring(drawing).iter()} == {
        "svg",
        "path",
        "text",
        "a",
    }
    printed = " ".join(words for words, _, _ in labels(drawing))
    assert names[0] in printed and "Far too long Far too long Far…" in printed


@pytest.mark.parametrize("kind", KINDS)
def test_each_link_covers_its_own_letter_and_changes_nothing_else(kind):
    linked = picture(kind, places(), link_prefix="x-")
    assert re.sub("<a .*?</a>", "", linked) == picture(kind, places())
    letters = [(words, box) for words, _, box in labels(linked) if words in tuple("ABCDEF")]
    covered = []
    for link in ElementTree.fromstring(linked).iter(f"{SVG}a"):
        left, top, right, bottom, _ = (float(edge) / svg.UNIT for edge in re.findall(r"[\d.]+", link[0].get("d")))
        room = Box(left, top, right - left, bottom - top)
        covered += [(link.get("href"), letter) for letter, box in letters if room.overlaps(box)]
    assert covered == [(f"#x-{letter}", letter) for letter in "ABCDEF"]
    assert set(re.findall(r'(?:fill|stroke)="(.*?)"', linked)) == {"none", "#000", "#fff", svg.GREY}


def test_the_wrong_thing_depends_on_the_names():
    drawings = {picture("office", places(1), f"Floor {number}") for number in range(30)}
    corners = set()
    for drawing in drawings:
        image = Image.open(io.BytesIO(png_of_drawing(drawing, 108)))
        corners.add(image.crop((97, 1, 107, 8)).tobytes())
    assert len(corners) == len(ODDITIES)


def test_shapes_share_a_path_unless_that_would_change_what_is_in_front():
    sketch = Sketch()
    sketch.box(0, 0, 2, 2, WHITE)
    sketch.box(1, 1, 2, 2, GREY)
    sketch.box(9, 9, 1, 1, WHITE)
    sketch.box(2, 2, 2, 2, WHITE)
    assert [(path.count("M"), "#fff" in path) for path in sketch.elements()] == [(2, True), (1, False), (1, True)]
