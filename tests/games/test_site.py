"""Sites: their buildings, rooms, security and networks."""

import io
import re
from collections import Counter
from itertools import combinations, pairwise
from math import dist

import pypdfium2
import pytest
from PIL import Image

import gen
from gen.errors import UserError
from gen.games.job.forms import forms_for
from gen.maps.buildings.blueprint import read_blueprint
from gen.maps.buildings.drawing import draw_any_plan
from gen.maps.furniture import footprint
from gen.maps.paths import neighbours, paths_from
from gen.maps.plan import Rect
from gen.maps.squares import regions
from gen.publish.generating import view_of
from gen.publish.worlds import faults_of
from gen.tables.library import Library
from gen.tables.roller import Journal, Memory, Roller
from tests.helpers import THOROUGH, library_of, make, many, markdown, pdf, seeds

FORMS = ["tower", "atrium", "compound", "warehouse", "train", "ship", "market", "villa", "bunker", "tenement"]


def documents():
    return many("site", 60, 1_000)


def sites():
    return [document.data for document in documents()]


def everywhere(site):
    return site["rooms"] | site["places"]


def shape_of_graph(site):
    """Alike for any two graphs that differ only in names and numbers."""
    near = neighbours({frozenset(door["between"]) for door in site["doors"]})
    colours = dict.fromkeys(near, 0)
    for _ in range(4):
        colours = {key: hash((colours[key], *sorted(colours[other] for other in near[key]))) for key in near}
    return tuple(sorted(colours.values()))


def check_agreement(document):
    site = document.data.get("site") or document.data
    plan, places, devices = read_blueprint(site["map"]), everywhere(site), site["devices"]
    assert faults_of(document) == []
    assert {shape.link for shape in plan.spaces} == set(places)
    assert {door.between for door in plan.doors} == {tuple(door["between"]) for door in site["doors"]}
    for key, place in places.items():
        floors = [shape.squares() for shape in plan.shapes_of(key)]
        labels = [label for label in plan.labels if label.text == place["label"]]
        assert len(labels) == len(floors) == len(place["storeys"])
        assert all(any((int(label.at[0]), int(label.at[1])) in floor for floor in floors) for label in labels)
    tags = {label.text: label.at for label in plan.labels if label.style == "tag"}
    locked = {door["device"]: door["between"] for door in site["doors"] if door["lock"] == "electronic"}
    assert tags.keys() == locked.keys() == {letter for letter, one in devices.items() if one["role"].startswith("lock")}
    for letter, between in locked.items():
        assert devices[letter]["room"] == between[0]
        assert any([*door.between] == between and dist(door.edge[:2], tags[letter]) < 1.8 for door in plan.doors)
    assert [camera.link for camera in plan.cameras] == site["cameras"]
    assert set(site["diagram"]["boxes"]) == {*devices, "internet"}
    assert (
        sorted(one["between"] for one in site["diagram"]["lines"] if "internet" not in one["between"]) == site["links"]
    )
    names = [room["name"] for room in site["rooms"].values()]
    assert len(set(names)) == len(names) and all(room["text"] for room in site["rooms"].values())


def test_plan_key_and_diagram_agree():
    for document in documents():
        check_agreement(document)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_takes_every_size(form):
    assert len(Library()[f"job/form/{form}"].rows) >= 3
    for size in range(8, 25) if THOROUGH else (8, 24):
        for seed in seeds(1, 3):
            document = make("site", seed, form=form, size=size)
            assert (document.data["form"], [*document.data["rooms"]]) == (form, [*map(str, range(1, size + 1))])
            check_agreement(document)


def test_room_graphs_differ():
    some = sites()[:200]
    assert len({*map(shape_of_graph, some)}) >= 0.9 * len(some)
    for form in FORMS if THOROUGH else ():
        assert len({shape_of_graph(make("site", seed, form=form).data) for seed in seeds(60)}) >= 30, form


def test_most_sites_have_storeys_and_stairs_line_up():
    assert sum(len(site["map"]["storeys"]) > 1 for site in sites()) >= len(sites()) / 2
    for site in sites():
        plan = read_blueprint(site["map"])
        for key in (key for key, place in site["places"].items() if place["role"] in ("stair", "lift")):
            assert key.isupper() and len({len(shape.squares()) for shape in plan.shapes_of(key)}) == 1
            assert len(plan.shapes_of(key)) > 1


def test_three_kinds_of_way_in_and_a_loop_inside():
    kinds = Counter()
    for site in sites():
        ways_in = {one["kind"] for one in [site["third_way"], *site["openings"]]} - {"duct"}
        assert len(ways_in) >= 2, "besides the doors"
        kinds.update(one["kind"] for one in [*site["openings"], *site["doors"]])
        inside = {frozenset(door["between"]) for door in site["doors"] if not {"street", "yard"} & {*door["between"]}}
        assert len(inside) >= len(everywhere(site)) - 2
    assert set(kinds) >= {"door", "window", "stair", "lift", "duct", "drain", "climb", "skylight", "fence"}


def test_rooms_suit_their_spaces():
    library, pairs = Library(), 0
    for site in sites():
        rows = [row for kind in ("any", site["kind"]) for row in library[f"job/site/{kind}/room"].rows]
        keys = {room["name"]: key for key, room in site["rooms"].items()}
        plan, vault = read_blueprint(site["map"]), site["goal"]["room"]
        for key, room in site["rooms"].items():
            if room["role"] in ("public", "staff", "secure") and not room["claimed"]:
                assert any(
                    {*one.fields.get("suits", ())} <= {*room["traits"]} for one in rows if one.text == room["name"]
                )
                if room["near"] in keys and not site["rooms"][keys[room["near"]]]["claimed"]:
                    pairs += 1
                    assert keys[room["near"]] in room["beside"]
            assert ("large" in room["traits"]) == (len(plan.shapes_of(key)[0].squares()) >= 30)
        assert all(window.link != vault for window in plan.windows)
        walks = paths_from(vault, [door["between"] for door in site["doors"]])
        assert min(len(walks[start]) for start in ("street", "yard")) >= 5
    assert pairs


def test_furniture_blocks_no_door():
    for site in sites()[:200]:
        plan = read_blueprint(site["map"])
        pieces = [
            Rect(int(x), int(y), *footprint(kind, int(n))) for kind, at in plan.furniture.items() for x, y, n in at
        ]
        taken = {square for piece in pieces for square in piece.squares()}
        assert len(taken) == sum(piece.width * piece.height for piece in pieces)
        steps = {square for door in plan.doors for square in (door.into, door.outside)}
        assert taken.isdisjoint(steps)
        for shape in plan.spaces:
            assert sum(not steps.isdisjoint(part) for part in regions(shape.squares() - taken)) <= 1


def test_labels_keep_apart():
    for site in sites():
        labels = site["map"]["labels"]
        assert min(dist(a["at"], b["at"]) for a, b in combinations(labels, 2)) >= 0.99


def test_the_patrol_walks_through_doors_and_comes_back():
    for site in sites():
        doors, walk = {frozenset(door["between"]) for door in site["doors"]}, site["patrol"]
        assert walk[0] == walk[-1] and {*map(frozenset, pairwise(walk))} <= doors and site["map"]["patrol"]
        assert len(site["map"]["cameras"]) >= 2


def test_networks_keep_the_rules():
    assert {site["network"] for site in sites()} == {"star", "chain", "ring", "mesh", "island"}
    for site in sites():
        role = {one["role"]: letter for letter, one in site["devices"].items()}
        assert neighbours(site["links"])[role["trap"]] == [role["mainframe"]]
        assert role["objective"] not in paths_from(role["edge"], site["links"], [role["choke"]])
        assert (role["objective"] in paths_from(role["edge"], site["links"])) == (site["network"] != "island")
        ice = {name: site["devices"][role[name]]["ice"]["name"] for name in ("edge", "choke", "trap")}
        assert ice == {"edge": "Quarantine", "choke": "Trace", "trap": "Bait"}
        for route in site["routes"]:
            assert route["needs_exploit"] == (role["edge"] in route["devices"])
            assert not route["needs_exploit"] or route["exploit"]["device"] == role["edge"]
        assert site["network"] != "mesh" or len(site["radio"]) >= 7


def test_every_kind_suits_two_forms_and_has_rooms_enough():
    roller = Roller(Journal(Library(), "", Memory()))
    kinds = roller.rows("job/site-kind")
    assert len(kinds) == 20 and all(len(forms_for(roller, kind)) >= 2 for kind in kinds)
    assert {form for kind in kinds for form in forms_for(roller, kind)} == set(FORMS)
    for kind in kinds if THOROUGH else kinds[-2:]:
        check_agreement(make("site", kind=kind.text, size=24))
    assert make("site", kind="night train").data["kind"] == "sleeper"


def test_a_pair_that_makes_no_sense_is_refused():
    with pytest.raises(UserError, match=r"'bank' does not go with the form 'train'.*--form tower.*--kind sleeper"):
        make("site", kind="bank", form="train")


def test_no_room_appears_twice_after_rerolls():
    document = make("job", "dup", kind="clinic", patron="65")
    for part in ("room 2", "room 3", "room 4", "room 2", "rooms", "devices", "mission", "map", "site"):
        document = gen.reroll(document, part)
        check_agreement(document)


def test_a_room_that_was_reworded_moves_into_a_new_building():
    document = gen.edit(make("site", "3"), "room 5", "A **llama** waits.")
    after = gen.reroll(document, "map")
    assert after.data["map"] != document.data["map"] and "A llama waits." in markdown(after)


def test_three_lines_make_a_kind():
    zoo = library_of("job/site-kind: {extend: true, rows: [zoo]}\njob/site/zoo/room: [Otter house, Aviary]")
    document = gen.generate("site", "1", {"kind": "zoo", "size": "20"}, tables=zoo)
    check_agreement(document)
    assert {"Otter house", "Aviary"} <= {room["name"] for room in document.data["rooms"].values()}


def test_a_premise_gets_the_room_that_it_asks_for():
    tables = library_of("""job/premise:
  - text: take the ${album} from ${surgeon}
    secret: It was in ${theatre}.
    needs:
      theatre: {place: secure, name: Recovery suite, text: Six clients lie **bandaged**.}
      surgeon: {person: surgeon, at: theatre, wants: to retire}
      stove_key: {thing: furnace key, at: surgeon, opens: vault}
      album: {thing: album of faces, goal: true}
""")
    document = gen.generate("job", "1", {"patron": "45"}, tables=tables)
    for again in (document, gen.reroll(document, "map"), gen.reroll(document, "mission.secret", tables=tables)):
        site = again.data["site"]
        (surgeon,) = (who for who in site["people"] if who["source"] == "premise")
        room = site["rooms"][surgeon["room"]]
        assert (room["name"], room["zone"], room["text"]) == (
            "Recovery suite",
            "secure",
            "Six clients lie **bandaged**.",
        )
        assert again.data["mission"]["secret"] == f"It was in Recovery suite ({surgeon['room']})."
        assert f"take the album of faces from {surgeon['name']}" in markdown(again, players=True)
        assert "Has the furnace key" in markdown(again)
        check_agreement(again)


def test_the_players_plan_has_staff_rooms_and_a_blank():
    for document in documents()[:10]:
        whole, shown = document.data["map"], view_of(document, gm=False).data["map"]
        assert [one["link"] for one in shown["spaces"]] == [
            one["link"] for one in whole["spaces"] if one["zone"] in ("street", "public", "staff")
        ]
        assert any(one["what"] == "blank" for one in shown["scenery"]) and not shown["patrol"]


def test_png_has_each_storey_unlabelled(cli):
    paths = cli("site", "--seed", 1, "--form", "tower", "--format", "png", "--pixels", 20).lines
    storeys = make("site", form="tower").data["map"]["storeys"]
    for storey in storeys:
        (path,) = (path for path in paths if path.endswith(f"site-1.storey-{storey['number']}.png"))
        assert Image.open(path).size == tuple(20 * (side + 2) for side in storey["box"][2:])


@pytest.mark.parametrize(("size", "paper", "most"), [(16, "letter", 4), (24, "letter", 6), (24, "a4", 6)])
def test_large_sites_keep_to_their_pages_and_to_seven_points(size, paper, most):
    for form in FORMS if THOROUGH else FORMS[size % 5 :][:1]:
        content = gen.render_document(make("job", "2", form=form, size=size, patron="45"), paper=paper)
        assert len(pdf(content).pages) <= most, form
        for page in pypdfium2.PdfDocument(io.BytesIO(content)):
            assert min(_points(one) for one in page.get_objects() if isinstance(one, pypdfium2.PdfTextObj)) >= 6.99


def _points(text):
    size, holder = text.get_font_size() * abs(text.get_matrix().a), text.container
    while holder:
        size, holder = size * abs(holder.get_matrix().a), holder.container
    return size


def test_a_plan_carries_no_codes_and_is_lean():
    drawings = [draw_any_plan(site["map"]) for site in sites()]
    assert sum(map(len, drawings)) / sum(len(site["rooms"]) for site in sites()) <= 2_818
    for site, drawing in zip(sites(), drawings, strict=True):
        captions = {storey["name"].upper() for storey in site["map"]["storeys"]}
        assert {text for text in re.findall(r">([^<]+)</text>", drawing) if text[2:]} == captions | {"10 m"}
