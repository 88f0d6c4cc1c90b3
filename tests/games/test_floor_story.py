"""A floor hangs together: whatever it names is there, and following its premise is an evening."""

import re
from collections import Counter
from html import unescape
from itertools import combinations, pairwise
from math import dist
from statistics import mean

import pytest

import gen
from gen.games.floor import key
from gen.games.floor.model import Cell, Floor, read
from gen.games.floor.page import floor_page
from gen.games.floor.play import Descent
from gen.games.floor.routes import ticks_to_follow
from gen.games.floor.thread import spread
from gen.maps.furniture import PIECES
from gen.maps.paths import paths_from
from gen.maps.plan import Box, label_box, squares_inside
from gen.publish.worlds import faults_of
from gen.tables.library import Library
from gen.tables.needs import needs_of
from gen.tables.roller import within
from gen.tables.slots import texts_in
from gen.text import BOLD, plain
from tests.helpers import THOROUGH, by_hand, changed_paths, make, many, markdown, seeds, texts

LIBRARY = Library()
TABLES = [name for name in LIBRARY.names() if name.startswith("floor/")]
PREMISES = [row for name in TABLES if re.match("floor/premise/(?!any)", name) for row in LIBRARY[name].rows]
WORDS_IN_RELEASE_1 = 806  # The mean of 100 keys, counted as here, not counting what it sent overleaf.


def documents():
    return many("floor", 200, 1_000)


def test_every_floor_passes_the_check():
    others = [make("floor", seed, method=method) for method in ("rogue", "cube") for seed in seeds(8, 500)]
    for document in [*documents(), *others, *many("dungeon", 3, 100)]:
        assert faults_of(document) == [], document.command


def test_every_premise_declares_its_people_and_things():
    assert len(PREMISES) >= 120
    for row in PREMISES:
        needs = needs_of(row)
        kinds = Counter(need.kind for need in needs)
        assert kinds["place"] == 3 and kinds["person"] >= 2 and kinds["thing"] >= 2, row.place
        assert [len(row.fields[name]) for name in ("clues", "encounters", "clock")] == [3, 3, 3], row.place
        assert 3 <= len(row.fields["steps"]) <= 5
        words = re.sub(r"\$\{.*?\}", "", " ".join(texts_in([row.text, row.fields])))
        people = [need.asked for need in needs if need.kind == "person"]
        assert [name for name in people if len(re.findall(rf"\b{name}\b", words)) > 1] == [], "typed out, not a slot"


def test_every_premise_makes_a_sound_floor():
    for row in PREMISES[:: 1 if THOROUGH else 4]:
        document = gen.generate("floor", "1", tables=LIBRARY, picks=[f"floor/premise={row.fields['title']}"])
        assert document.title == row.fields["title"] and faults_of(document) == []
        assert [met["kind"] for met in document.data["encounters"]] == [met["kind"] for met in row.fields["encounters"]]


def test_no_name_title_or_omen_is_in_two_premises():
    said = [
        need.asked
        for row in [*PREMISES, *LIBRARY["floor/thread"].rows]
        for need in needs_of(row)
        if need.kind == "person"
    ]
    said += [row.text for row in LIBRARY["floor/name"].rows] + [row.fields["title"] for row in PREMISES]
    said += [met["omen"] for row in PREMISES for met in row.fields["encounters"]]
    assert [text for text, count in Counter(said).items() if count > 1] == []


def test_everyone_and_everything_is_printed_in_its_room():
    for document in documents():
        world = gen.world(document)["entities"]
        known = {entity["id"]: entity for entity in world}
        entries = {entry.label: entry for entry in key.entries(read(document.data, Floor))}
        for entity in (one for one in world if one["at"]):
            holder = known[entity["at"]]
            entry = entries[known[holder["at"]]["label"] if holder["at"] else holder["label"]]
            assert plain(entity["name"]).lower() in plain(" ".join(b.text for b in entry.bullets)).lower(), entity


def test_nothing_is_offered_against_what_the_floor_lacks():
    for floor in (document.data for document in documents()):
        said = " ".join(text for path, text in texts(floor) if not path.startswith(("reference", "map")))
        met = [*floor["encounters"], *(cell["denizen"] for cell in floor["cells"].values() if cell["denizen"])]
        if not any(cell["check"] for cell in floor["cells"].values()):
            assert not re.search("ACCESS CARD|card check|locked door", said) and not any(who["has_card"] for who in met)
        if not any(door["hidden"] for door in floor["doors"]):
            assert "secret door" not in said
        present = " ".join([*(who["kind"] for who in met), *(cell["name"] for cell in floor["cells"].values())])
        assert all(boss in present for boss in ("Cerberus", "Dial Tone") if boss in said)


def test_what_a_denizen_does_suits_its_number():
    drawn = 0
    for document in documents():
        for origin in document.origins:
            if tags := {"one", "many"}.intersection(origin.get("row", {}).get("tags", ())):
                count = document.data["cells"][origin["part"].split(".")[1]]["denizen"]["count"]
                assert tags == {"many" if count > 1 else "one"}
                drawn += 1
    assert drawn


def test_following_the_premise_crosses_the_floor_in_about_the_bosss_time():
    ticks, shares = [], []
    for floor in (document.data for document in documents()):
        doors = [door["between"] for door in floor["doors"] if not door["hidden"]]
        stops = [floor["entrance"], *(step["room"] for step in floor["premise"]["steps"])]
        walk = [cell for start, end in pairwise(stops) for cell in paths_from(start, doors)[end][1:]]
        fresh = {floor["entrance"], *walk}
        ticks.append(len(fresh) + (len(walk) + 1 - len(fresh)) // 3 + len(floor["premise"]["steps"]))
        shares.append(len(fresh | {*paths_from(stops[-1], doors)[floor["exit"]]}) / len(paths_from(stops[0], doors)))
    assert 10 <= mean(ticks) <= 12 and mean(shares) > 0.8
    assert [ticks_to_follow(read(document.data, Floor)) for document in documents()] == ticks
    longest = documents()[ticks.index(max(ticks))]
    assert floor_page(longest.data, 543, None).deadline[0] == max(ticks) + 4
    assert "The boss comes." in markdown(documents()[0])


def test_the_deadline_loses_a_box_at_every_tick():
    class Ones:
        def roll(self, _):
            return 1

    floor = read(documents()[0].data, Floor)
    game = Descent([floor])
    said = [str([*game.move("turn", "", Ones())]) for _ in range(40)]
    assert [tick for tick, text in enumerate(said, 1) if "Out of time" in text] == [ticks_to_follow(floor) + 4]
    assert [tick for tick, text in enumerate(said, 1) if "last call" in text] == [ticks_to_follow(floor) + 2]


def test_a_hint_names_the_nearer_door_and_is_on_the_way_to_it():
    for floor in (read(document.data, Floor) for document in documents()):
        paths = paths_from(floor.entrance, [door.between for door in floor.doors if not door.hidden])
        for label, hint in ((label, hint) for label, cell in floor.cells.items() for hint in cell.hints):
            near = min((door.to for door in floor.cells[hint.passage].secret_doors), key=lambda to: len(paths[to]))
            assert near in hint.text and label in paths[near]


def test_the_entrance_is_safe_and_the_hostile_make_demands():
    demands = []
    for document in documents():
        cells = read(document.data, Floor).cells
        first = cells[document.data["entrance"]]
        assert not first.hazard or first.name == "Trapped corridor"
        assert not (first.denizen and first.denizen.reaction.hostile)
        hostile = [f"cells.{at}.denizen.want" for at, c in cells.items() if c.denizen and c.denizen.reaction.hostile]
        demands += [origin["row"]["tags"] for origin in document.origins if origin["part"] in hostile]
    assert demands and all("demand" in tags for tags in demands)


def test_the_first_way_follows_the_steps_through_open_doors():
    for document in documents():
        page = floor_page(document.data, 543, None)
        way, doors = page.routes[0].text, [set(door.between) for door in page.floor.doors if not door.hidden]
        assert all({*pair} in doors for pair in pairwise(re.findall("[ABC][123]", way)))
        stops = [room for room, steps in re.findall(r"(\w\d)\*\* \((.*?)\)", way) for _ in steps.split(",")]
        assert stops == [step.room for step in page.steps]


def test_the_shortcut_skips_a_room_and_the_first_step_comes_first():
    out_of_order, next_door = [], []
    for floor in (read(document.data, Floor) for document in documents()):
        paths = paths_from(floor.entrance, [door.between for door in floor.doors if not door.hidden])
        next_door.append(len(paths[floor.detour_to]) <= 2)
        first, *later = (step.room for step in floor.premise.steps)
        out_of_order.append(any(room in later for room in paths[first][:-1]))
    assert mean(out_of_order) < 0.05 and mean(next_door) < 0.08


def test_hazards_are_marked_and_the_steps_rooms_are_calm():
    for floor in (read(document.data, Floor) for document in documents()):
        assert all(("hazard" in entry.aside) == floor.cells[entry.label].hazard for entry in key.entries(floor))
        met = [floor.cells[step.room].denizen for step in floor.premise.steps]
        assert not any(who.reaction.hostile for who in met if who)


def test_the_players_always_hear_of_their_delays_and_the_game_master_sees_what_they_heard():
    for document in documents()[:20]:
        assert any(re.search("4 delays", rumour) for rumour in document.data["rumours"])
        assert plain(" ".join(document.data["rumours"])) in plain(markdown(document))


def test_a_heading_names_one_room_and_one_way_in():
    den = Cell(rolled=5, die=5, dark=False, kind="room", epithet="Weekend")
    assert key.known_as(den, "Cerberus’s den") == "Cerberus’s weekend den"
    for floor in (read(document.data, Floor) for document in documents()):
        for entry in key.entries(floor):
            cell = floor.cells[entry.label]
            assert not (cell.claimed and cell.name in entry.aside)
        assert ("IN by a hatch" in key.entries(floor)[4].aside) == (floor.entrance == "B2")


def test_a_premises_rooms_lose_their_old_furniture():
    hot_tubs = make("floor", theme="suite", dice="1 1 1 / 1 1 1 / 1 1 1")
    assert {"cabinet", "armchair"} & hot_tubs.data["map"]["furniture"].keys()


def test_the_key_is_a_third_shorter_than_it_was():
    def words(document):
        page = gen.render_document(document, "html").decode()
        entries = page[page.index('<div class="entry" id=') : page.index('<div class="new-page">')]
        assert "overleaf" not in entries
        return sum(bool(re.search(r"\w", word)) for word in unescape(re.sub("<[^>]+>", "", entries)).split())

    assert mean(map(words, documents()[:100])) <= WORDS_IN_RELEASE_1 * 2 / 3


def test_what_is_bold_is_drawn_in_its_room():
    for document in documents()[: 60 if THOROUGH else 25]:
        page = floor_page(document.data, 543, 780)
        floors = {space["link"]: squares_inside(space["outline"]) for space in page.plan["spaces"] if "link" in space}
        labels = [label_box(label) for label in page.plan["labels"]]
        covered = [
            one for one in page.plan["tokens"] if any(Box.around(one["at"], 0.8, 0.8).overlaps(b) for b in labels)
        ]
        assert covered == [], document.seed
        for entry in [*page.key.under_map, *page.key.beside_map]:
            here = [
                token for token in page.plan["tokens"] if tuple(map(int, token["at"])) in floors.get(entry.label, ())
            ]
            glyphs = [token["glyph"] for token in here]
            assert Counter(bullet.glyph for bullet in entry.bullets if bullet.glyph) <= Counter(glyphs), document.seed
            spots = [spot for spots in page.plan["props"].values() for spot in spots]
            props = [spot for spot in spots if (int(spot[0] + 0.2), int(spot[1] + 0.2)) in floors.get(entry.label, ())]
            standing = [
                token
                for token in entry.tokens
                if token.prop in {*page.plan["furniture"], "plate"} or f"small-{token.prop}" in page.plan["furniture"]
            ]
            assert len(props) + glyphs.count("!") + len(standing) >= len(BOLD.findall(entry.seen)), document.seed
            assert all(bullet.glyph for bullet in entry.bullets if "**" in bullet.text)
            assert all(dist(one["at"], other["at"]) >= 0.75 for one, other in combinations(here, 2))


def test_every_situation_has_a_symbol():
    names = [name for name in TABLES if re.match("floor/(room/|passage/(corridor|stairwell))", name)]
    drawn = [row.fields for name in names for row in LIBRARY[name].rows]
    drawn += [need for row in PREMISES for need in row.fields["needs"].values() if "place" in need]
    assert {fields["draw"] for fields in drawn} <= PIECES.keys()


def test_a_rename_or_a_new_person_changes_only_them_and_their_mentions():
    for document in documents()[:12]:
        who = document.data["premise"]["people"][1]
        renamed, recast = gen.edit(document, f"{who['name']}.name", "Gnash"), gen.reroll(document, who["name"])
        assert texts(renamed.data) == [(p, re.sub(rf"\b{who['name']}\b", "Gnash", t)) for p, t in texts(document.data)]
        assert recast.data["premise"]["people"][1]["id"] == who["id"] and who["name"] not in markdown(recast)
        others = {path for path in changed_paths(document, recast) if not within(path, "premise.people.1")}
        assert others == changed_paths(document, renamed) - {"premise.people.1.name"}


def test_rerolling_a_room_touches_only_it_and_what_refers_to_it():
    for document in many("floor", 4, 60):
        ids = {entity["id"] for entity in gen.world(document)["entities"]}
        for label, cell in document.data["cells"].items():
            after = gen.reroll(document, label.lower(), tables=LIBRARY)
            assert after.data["cells"][label]["text"] != cell["text"] and faults_of(after) == []
            assert not cell["claimed"] or plain(cell["text"]) in markdown(after)
            strays = [path for path in changed_paths(document, after) if not within(path, f"cells.{label}")]
            assert [path for path in strays if not re.match(r"ways\.\d\.meets|encounters.2.comes_from", path)] == []
            newcomer = after.data["cells"][label]["denizen"]
            assert after.data["cells"][label]["id"] == cell["id"] and (not newcomer or newcomer["id"] not in ids)


@pytest.mark.parametrize("method", ["dice", "rogue", "cube"])
def test_a_floor_still_hangs_together_after_any_rerolls(method):
    for seed in seeds(1, 60):
        document = make("floor", seed, method=method)
        for part in (
            "A1.die",
            "premise",
            "B2.die",
            "boss.kind",
            "dice",
            "encounter 1",
            "C3.die",
            "map",
            "cells",
            "theme",
        ):
            title = document.title
            document = gen.reroll(document, part, tables=LIBRARY)
            assert faults_of(document) == [] and markdown(document), (seed, part)
            assert (document.title != title) == (part in ("premise", "theme"))
            cells = document.data["cells"].values()
            assert all(cell["text"] for cell in cells) and any(c["check"] for c in cells) == bool(
                document.data["card_room"]
            )
            assert all(bool(cell["denizen"]) != bool(cell["file"]) for cell in cells if cell["kind"] == "room")


def test_a_new_die_keeps_the_other_rooms_and_says_what_it_replaced(cli):
    cli("floor", "--seed", 2, "--theme", "suite", "--format", "json")
    before = gen.load("out/floor-2.json").data["cells"]
    said = cli("reroll", "out/floor-2.json", "B2.die", "--format", "json").err
    after = gen.load("out/floor-2.json").data["cells"]
    assert [label for label in before if before[label]["rolled"] != after[label]["rolled"]] == ["B2"]
    assert all(after[label]["text"] == before[label]["text"] for label in before if label != "B2")
    assert re.search("this replaced text or details in: .*B2.*map", said)


def test_a_null_or_a_number_typed_into_the_file_prints():
    def change(data):
        data["premise"]["people"][0].update(hp=77, text=None)

    assert "77 HP" in markdown(by_hand(make("floor"), change))


def test_a_threads_people_and_things_turn_up_on_several_floors():
    assert spread(list("abcd"), 3) == list("bcd") and spread(list("ab"), 4) == ["a", "", "b", ""]
    for document in many("dungeon", 6, 100):
        world = gen.world(document)["entities"]
        for member in (entity for entity in world if entity["part"].startswith("thread.")):
            assert (
                len({place["storey"] for place in world if place.get("label") and member["id"] in place["mentions"]})
                >= 2
            )
    name = document.data["thread"]["people"][0]["name"]
    assert name not in markdown(gen.edit(document, f"{name}.name", "Gnash"))


def test_a_dungeon_repeats_no_room_or_premise_until_its_table_runs_out():
    dealt = {}
    for origin in make("dungeon", floors=30).origins:
        if re.match("floor/(room|premise)/", origin.get("table", "")):
            dealt.setdefault(origin["table"], []).append(origin["line"])
    for name, lines in dealt.items():
        first_round = lines[: len(LIBRARY[name].rows)]
        assert len(set(first_round)) == len(first_round), name
