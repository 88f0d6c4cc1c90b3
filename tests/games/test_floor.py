from collections import Counter
from fractions import Fraction
from itertools import combinations
from statistics import mean

import pytest

import gen
from gen.dice.address import Stream, key_of
from gen.errors import UserError
from gen.games.cube import faces_after
from gen.games.floor.clock import clock_odds
from gen.games.floor.dungeon import theme_index
from gen.games.floor.layout import CELLS, HIDDEN
from gen.games.floor.older_methods import rogue_contents, rogue_layout
from gen.maps.paths import paths_from
from gen.tables.library import Library
from gen.text import slug
from tests.helpers import THOROUGH, library_of, make, many, seeds

THEMES = {"office": 3, "hub": 3, "warehouse": 1, "firewall": 2, "lab": 2, "suite": 0}


def floors():
    return [document.data for document in many("floor", 200, 10_000)]


def open_doors(floor):
    return [door["between"] for door in floor["doors"] if not door["hidden"]]


@pytest.mark.parametrize(
    ("theme", "dice", "entrance", "way_out", "turned", "doors"),
    [
        ("office", "4 2 5x / 1 3x 5 / 6 3 6x", "A2", "C2", [], 8),
        ("office", "2 1x 6 / 5x 4 4 / 3 2 2x", "A1", "C1", ["B1"], 7),
        ("hub", "6x 2x 3 / 1x 5 2 / 4 2 6", "C2", "A1", ["B1"], 9),
        ("suite", "5 3 3 / 1 6 2 / 4 2 1", "C2", "A2", [], 12),
    ],
)
def test_worked_examples(theme, dice, entrance, way_out, turned, doors):
    floor = make("floor", theme=theme, dice=dice).data
    assert (floor["entrance"], floor["exit"], len(open_doors(floor))) == (entrance, way_out, doors)
    assert [name for name, cell in floor["cells"].items() if cell["die"] != cell["rolled"]] == turned


@pytest.mark.parametrize(("dice", "said"), [("1 2 3", "nine faces"), ("1 2 3 4 5 6 1 2 3", "office 3")])
def test_wrong_dice(dice, said):
    with pytest.raises(UserError, match=said):
        make("floor", theme="office", dice=dice)


def test_a_new_theme_is_told_what_it_lacks_and_then_works():
    theme = "floor/theme:\n  - Swamp\n"
    with pytest.raises(UserError, match=r"line 2: The theme 'Swamp' .* d6 table called 'floor/rooms/swamp'"):
        gen.generate("floor", "1", tables=library_of(theme))
    rooms = "floor/rooms/swamp:\n  dice: d6\n  rows:\n    1-6: Bog"
    cells = gen.generate("floor", "1", tables=library_of(theme + rooms)).data["cells"].values()
    assert {cell["name"] for cell in cells if cell["kind"] == "room"} == {"Bog"}


def test_the_clocks():
    ticks, warned = clock_odds(10, "d6", 1)
    assert (round(float(ticks), 4), round(float(warned) * 100, 2)) == (3.6708, 52.29)
    assert clock_odds(20, "d6!", 3).ticks == pytest.approx(5.87, abs=0.01)


def test_every_room_and_the_exit_are_reached_without_a_secret_door():
    for floor in floors():
        reached = paths_from(floor["entrance"], open_doors(floor))
        assert {name for name, cell in floor["cells"].items() if not cell["dark"]} | {floor["exit"]} <= set(reached)
        assert sum(cell["dark"] for cell in floor["cells"].values()) == THEMES[floor["theme"]]


def test_rooms_are_stocked_by_their_dice():
    rooms = [cell for floor in floors() for cell in floor["cells"].values() if not cell["dark"]]
    assert all(
        (bool(room["denizen"]), bool(room["file"])) == (room["die"] % 2 == 0, room["die"] % 2 == 1) for room in rooms
    )
    assert all(room["item"] for room in rooms if room["die"] > 3)
    assert mean(bool(room["item"]) for room in rooms if room["die"] < 4) == pytest.approx(4 / 6, abs=0.05)


def test_entries_point_at_each_other():
    for floor in floors():
        cells = floor["cells"]
        hinted = {hint["passage"] for cell in cells.values() for hint in cell["hints"]}
        assert hinted == {name for name, cell in cells.items() if cell["kind"] in HIDDEN}
        checks = [name for name, cell in cells.items() if cell["check"]]
        before_any_check = {floor["entrance"], *paths_from(floor["entrance"], open_doors(floor), checks)}
        assert all(cells[name]["check"]["way_past"] and floor["card_room"] in before_any_check for name in checks)
        assert floor["encounters"][2]["kind"] in ("Cerberus", "CRO Dial Tone")
        assert sum(cell["denizen"]["kind"] == "CRO Dial Tone" for cell in cells.values() if cell["denizen"]) <= 1


def shared_situations(theme, count):
    dealt = [
        {
            (one["file"], one["line"])
            for one in make("floor", seed, theme=theme).origins
            if "floor/room/" in one.get("table", "")
        }
        for seed in seeds(count)
    ]
    return mean(len(a & b) for a, b in combinations(dealt, 2))


@pytest.mark.parametrize("theme", THEMES)
def test_two_floors_of_a_theme_share_at_most_one_situation(theme):
    assert shared_situations(theme, 60 if THOROUGH else 20) <= 1


def test_there_is_enough_content():
    library = Library()

    def rows(*names):
        return sum(len(library[name].rows) for name in names)

    for theme in THEMES:
        least = {"firewall": 10, "lab": 10, "warehouse": 12, "suite": 14}.get(theme, 8)
        kinds = [row.fields.get("key") or slug(row.text) for row in library[f"floor/rooms/{theme}"].rows]
        assert min(rows(f"floor/room/{theme}/{kind}") for kind in kinds) >= least
        assert rows(f"floor/premise/{theme}") >= 6
    for row in library["floor/denizen"].rows:
        key = row.fields.get("key") or slug(row.text)
        assert rows(f"floor/activity/{key}") >= 8 and rows(f"floor/omen/{key}") >= 4
    assert rows(*(name for name in library.names() if name.startswith("floor/file/"))) >= 60
    assert rows("floor/item/common") >= 40


def test_dungeon_order_and_thread():
    assert [theme_index(number, 6) for number in (1, 6, 7)] == [1, 6, 1]
    assert [theme_index(5, 6, d3) for d3 in (1, 3)] == [6, 6]
    stack = make("dungeon").data["floors"]
    assert [floor["theme"] for floor in stack] == list(THEMES)[:4]
    assert [bool(floor["transmission"]) for floor in stack] == [False, True, True, True]
    assert all(floor["thread"] for floor in stack)


def test_rogues_rates():
    streams = [Stream(key_of(seed)) for seed in seeds(10_000)]
    layouts = [rogue_layout(dict.fromkeys(CELLS, 1), 7, stream) for stream in streams]
    gone = Counter(len(layout.cells("corridor")) for layout in layouts)
    assert [gone[count] / 10_000 for count in range(4)] == pytest.approx([0.25] * 4, abs=0.015)
    features = Counter(layout.features.get(cell) for layout in layouts for cell in layout.cells("room"))
    assert 1 - features[None] / features.total() == pytest.approx(0.6, abs=0.01)
    assert features["maze"] / (features["maze"] + features["dark"]) == pytest.approx(1 / 15, abs=0.005)
    assert all(len(paths_from("A1", layout.doors)) == 9 and 8 <= len(layout.doors) <= 12 for layout in layouts)
    contents = [rogue_contents(7, stream) for stream in streams]
    gold = [one.gold for one in contents if one.gold]
    assert (min(gold), max(gold), len(gold) / 10_000) == (2, 121, pytest.approx(0.5, abs=0.015))
    for has_gold, rate in ((True, Fraction(4, 5)), (False, Fraction(1, 4))):
        assert mean(one.monster for one in contents if bool(one.gold) == has_gold) == pytest.approx(rate, abs=0.02)


def test_a_cube_floor_is_a_face_of_a_real_cube():
    for seed in seeds(30):
        floor = make("floor", seed, method="cube").data
        colours = dict(zip(CELLS, faces_after(floor["method"]["twists"])[floor["method"]["face"]], strict=True))
        assert colours == {name: cell["feature"] for name, cell in floor["cells"].items()}
        assert (colours[floor["entrance"]], colours[floor["exit"]]) == ("white", "green")
