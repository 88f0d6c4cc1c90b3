from itertools import combinations, pairwise
from math import dist

import gen
from gen.games.everling.districts import EVERY
from gen.maps import city
from gen.maps.furniture import PIECES
from gen.maps.plan import Box, label_box
from gen.maps.plan_drawing import draw_legend
from gen.maps.squares import walls
from gen.tables.library import Library
from tests.helpers import make, many


def crosses(a, b, box):
    steps = int(20 * max(abs(a[0] - b[0]), abs(a[1] - b[1]))) + 1
    near = Box(min(a[0], b[0]) - 0.01, min(a[1], b[1]) - 0.01, abs(a[0] - b[0]) + 0.02, abs(a[1] - b[1]) + 0.02)
    inner = Box(box.x + 0.02, box.y + 0.02, box.width - 0.04, box.height - 0.04)
    points = ((a[0] + (b[0] - a[0]) * n / steps, a[1] + (b[1] - a[1]) * n / steps) for n in range(steps + 1))
    return near.overlaps(box) and any(Box(*point, 0, 0).overlaps(inner) for point in points)


def test_no_label_touches_a_label_or_a_wall():
    for document in many("floor", 40, 100):
        plan = document.data["map"]
        boxes, lines = [label_box(label) for label in plan["labels"]], walls(plan)
        shrunk = [Box(box.x, box.y + 0.01, box.width, box.height - 0.02) for box in boxes]
        assert not [pair for pair in combinations(shrunk, 2) if pair[0].overlaps(pair[1])], document.seed
        grown = [Box(box.x - 0.1, box.y - 0.1, box.width + 0.2, box.height + 0.2) for box in boxes]
        assert not [box for box in grown for a, b in lines if crosses(a, b, box)], document.seed


def test_every_link_of_a_network_can_be_followed_by_eye():
    for document in many("site", 60, 1_000):
        diagram = document.data["diagram"]
        boxes = [Box(*box) for box in diagram["boxes"].values()]
        assert not [pair for pair in combinations(boxes, 2) if pair[0].overlaps(pair[1])]
        segments = [segment for line in diagram["lines"] for segment in pairwise(line["points"])]
        assert not [box for box in boxes for a, b in segments if crosses(a, b, box)], document.seed
        along = [[[a[n] + (b[n] - a[n]) * step / 8 for n in (0, 1)] for step in range(1, 8)] for a, b in segments]
        assert min(dist(a, b) for one, other in combinations(along, 2) for a in one for b in other) > 0.15, (
            document.seed
        )


def test_every_piece_of_furniture_that_a_table_names_can_be_drawn():
    library = Library()
    rows = [
        row for name in library.names() if name.startswith(("floor/rooms/", "job/site/")) for row in library[name].rows
    ]
    named = {piece for row in rows for piece in row.fields.get("furniture", ())}
    assert len(named) > 40 and named <= set(PIECES)


def test_the_city_map_has_room_for_a_stop_and_a_landmark_in_every_district():
    discs = [Box.around(city.station(one), 2 * city.STOP_RADIUS, 2 * city.STOP_RADIUS) for one in EVERY]
    discs += [Box.around(city.plot(one), 2 * city.LANDMARK_RADIUS, 2 * city.LANDMARK_RADIUS) for one in EVERY]
    assert not [pair for pair in combinations(discs, 2) if pair[0].overlaps(pair[1])]


def test_a_players_map_does_not_depend_on_what_is_hidden():
    solid, passage = (make("floor", theme="warehouse", dice=f"1 2 3 / 3 {face}x 5 / 5 2 1") for face in (1, 5))
    assert any(door["hidden"] for door in passage.data["doors"])
    for form in ("png", "uvtt"):
        assert gen.render_document(solid, form, players=True) == gen.render_document(passage, form, players=True)


def test_a_hot_tub_has_its_tub():
    for floor in (document.data for document in many("floor", 200, 1_000)):
        tubs = [spot for kind in ("pool", "small-pool") for spot in floor["map"]["furniture"].get(kind, [])]
        assert len(tubs) == sum(cell["name"] == "Hot tub" and not cell["used_as"] for cell in floor["cells"].values())


def test_furniture_in_a_legend_is_scaled_to_its_line():
    assert "scale(0.7)" in draw_legend([["hatch", "Third way in"]], 1)
