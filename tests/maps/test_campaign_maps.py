"""The campaign's city map and loyalty chart."""

import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from gen.dice.address import Stream, key_of
from gen.maps import boroughs, loyalties, svg
from gen.maps.lettering import width_of
from gen.maps.plan import Box
from gen.maps.townscape.land import FRAME, lay_out_land, plate_room
from gen.maps.townscape.shapes import corners, nearest, packed, within

AWKWARD = ["<b>&\"'</text>", "W" * 90, "Two\nlines\x00\ud800", "", "東京" * 12, "Wm Wm Wm Wm Wm Wm Wm Wm Wm Wm Wm Wm"]
NAMES = ["Jin", "The Ferrymen", "Okoro-Lindqvist Biomedical", "Church of the Open Socket"]
QUIET = [{"name": f"Ward {n}", "heat": 1, "holder": "", "haunts": 0, "jobs": []} for n in range(9)]
BUSY = [
    {"name": name, "heat": 14, "holder": "W", "haunts": 3, "jobs": list(range(1, 61))}
    for name in [*AWKWARD, "Saint Odile's Yard", "Featherstonehaughs", "Kiln Row"]
]


@pytest.fixture(scope="module")
def busy_map():
    return boroughs.draw_boroughs("Port <Ash>", BUSY)


def cast(seed, factions, people, names=NAMES):
    stream, letters = Stream(key_of(seed, factions, people)), "ABCDEFGHIJ"[:factions]
    homes, most_rivals = stream.choice([["A"], [""], ["A", "B", ""], [*letters, ""]]), stream.choice([1, 2, 9])

    def party(**more):
        return {"name": stream.choice(names), "standing": stream.between(-3, 3), **more}

    return (
        [party(letter=letter, rivals=stream.shuffled(letters)[:most_rivals]) for letter in letters],
        [party(alive=stream.chance(5, 6), faction=stream.choice(homes)) for _ in range(people)],
    )


def texts(drawing):
    """The words, size and extent of each."""
    found = []
    for element in ElementTree.fromstring(drawing.encode()).findall("{*}text"):
        x, y, size = (float(element.get(key)) / svg.UNIT for key in ("x", "y", "font-size"))
        words = element.text or ""
        width = size * width_of(words, "Charter-Italic" if element.get("font-style") else "Archivo-Bold")
        left = x - width / 2 if element.get("text-anchor") == "middle" else x
        found.append((words, size, Box(left, y - 0.75 * size, width, 0.95 * size)))
    return found


def holds(outer, inner):
    return all(within(outer, corner, 1e-6) for corner in corners(inner))


def assert_printable(drawing, width, height):
    lettering = texts(drawing)
    assert len(drawing.encode()) < 60_000
    assert set(re.findall(r'(?:fill|stroke)="([^"]+)"', drawing)) <= {"none", "#000", "#fff", svg.GREY}
    assert {element.tag.split("}")[1] for element in ElementTree.fromstring(drawing)} == {"path", "text"}
    assert all(size >= 0.74 and holds(Box(0, 0, width, height), box) for _, size, box in lettering)
    assert [(a[0], b[0]) for a, b in combinations(lettering, 2) if a[2].overlaps(b[2])] == []


def test_the_ground_depends_on_the_city_and_not_on_what_happens_there(busy_map):
    def ground(drawing):
        return drawing[drawing.index("<path") : drawing.index("high is lawless")]

    quiet_map = boroughs.draw_boroughs("Port <Ash>", QUIET)
    assert quiet_map != busy_map
    assert len(ground(busy_map)) > 30_000 and ground(quiet_map) == ground(busy_map)
    assert lay_out_land("Elsewhere", 9) != lay_out_land("Port <Ash>", 9)


@pytest.mark.parametrize("count", range(6, 10))
def test_plates_lie_apart_in_the_frame_and_in_their_own_districts(count):
    for seed in range(6):
        land = lay_out_land(f"city {seed}", count)
        rooms = [plate_room(district.seat) for district in land.districts]
        assert len(rooms) == count and all(holds(FRAME, room) for room in rooms)
        assert not any(a.overlaps(b) for a, b in combinations(rooms, 2))
        assert all(land.water.dry(one.seat, 1) and nearest(one.seat, land.sites) in one.sites for one in land.districts)


def test_full_plates_keep_to_their_room_and_show_the_last_four_jobs(busy_map):
    assert_printable(busy_map, boroughs.WIDTH, boroughs.HEIGHT)
    lettering = texts(busy_map)
    for district, given in zip(lay_out_land("Port <Ash>", 9).districts, BUSY, strict=True):
        room = plate_room(district.seat)
        on_plate = [(words, box) for words, _, box in lettering if box.overlaps(room)]
        assert all(holds(room, box) for _, box in on_plate)
        words = [words for words, _ in on_plate]
        assert words[0] == "W" and words[-6:] == ["Heat 14", "57", "58", "59", "60", "+56"]
        if given["name"] in (AWKWARD[0], "Saint Odile's Yard"):
            assert " ".join(words[1:-6]) == given["name"]


def test_packed_shapes_step_from_where_the_last_one_ended():
    shapes = [[1 + 1j, 2 + 1j, 2 + 0.95j], [3 + 3j, 1 + 3j]]
    assert "".join(packed(shapes)) == "m10 10 10 0 0-.5zm20 20-20 0z"
    assert "".join(packed(shapes, closed=False)) == "m10 10 10 0 0-.5m10 20.5-20 0"


def assert_untangled(factions, people):
    panels, pipes = loyalties.lay_out_loyalties(factions, people)
    frame, boxes = Box(0.15, 0.15, loyalties.WIDTH - 0.3, loyalties.HEIGHT - 2.1), [panel.box for panel in panels]
    assert all(holds(frame, box) for box in boxes) and all(within(frame, turn) for pipe in pipes for turn in pipe)
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert sum(len(panel.rows) for panel in panels) == len(people)
    for a, b in (leg for pipe in pipes for leg in pairwise(pipe)):
        leg = Box.around(((a + b).real / 2, (a + b).imag / 2), abs((a - b).real) - 0.01, abs((a - b).imag) - 0.01)
        assert not any(map(leg.overlaps, boxes))
    for points, _ in loyalties.ties_of(panels):
        assert not any(within(box, point) for point in points[1::6] for box in boxes)


@pytest.mark.parametrize("factions", range(6, 11))
def test_plaques_lie_apart_in_the_frame_and_no_line_crosses_one(factions):
    for people in range(15):
        assert_untangled(*cast("chart", factions, people))


def test_lines_go_to_the_living_who_care_and_between_rivals():
    factions = [{"letter": letter, "name": letter, "standing": 0, "rivals": []} for letter in "ABCDEF"]
    factions[0] |= {"standing": -3, "rivals": ["D", "A", "?"]}
    people = [
        {"name": "Friend", "standing": 2, "alive": True, "faction": "B"},
        {"name": "Late", "standing": 1, "alive": False, "faction": "?"},
    ]
    panels, (pipe,) = loyalties.lay_out_loyalties(factions, people)
    heads = {panel.group.faction["letter"]: panel.head for panel in panels if panel.group.faction}
    assert {letter for letter, head in heads.items() for end in (pipe[0], pipe[-1]) if within(head, end, 0.01)} == {
        *"AD"
    }
    assert sorted(standing for _, standing in loyalties.ties_of(panels)) == [-3, 2]
    homes = {one["name"]: panel.group.faction for panel in panels for one in panel.group.people}
    assert homes == {"Friend": factions[1], "Late": None}
    words = {words for words, _, _ in texts(loyalties.draw_loyalties(factions, people))}
    assert {"−3", "+2", "+1", "0", "Rival of A", "Rival of D"} <= words


@pytest.mark.parametrize("seed", range(4))
def test_awkward_names_stay_text_on_the_chart(seed):
    factions, people = cast(seed, 10, 14, AWKWARD)
    people[0]["name"] = AWKWARD[0]
    drawing = loyalties.draw_loyalties(factions, people)
    assert_printable(drawing, loyalties.WIDTH, loyalties.HEIGHT)
    assert AWKWARD[0] in [words for words, _, _ in texts(drawing)]
