import json
import re
from pathlib import Path

import pytest

import gen
from gen.dice.address import Stream, key_of
from gen.document.parts import get
from gen.errors import UserError
from gen.publish import revising
from gen.publish.generating import sheet_of
from gen.tables.roller import within
from tests.helpers import SHEETS, changed_paths, make, pdf, seeds, texts

SAVED = Path("out/floor-7.json")


@pytest.fixture
def saved(cli):
    cli("floor", "--seed", 7, "--theme", "suite", "--format", "json")
    return SAVED


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_reroll_keeps_every_row_that_was_drawn_elsewhere(sheet):
    for seed in seeds(2, 20):
        document = make(sheet, seed)
        parts = sorted({origin["part"] for origin in document.origins if "row" in origin and not origin.get("dice")})
        for part in Stream(key_of(seed)).shuffled(parts)[: 2 if sheet in ("dungeon", "atlas") else 5]:
            try:
                after = gen.reroll(document, part)
            except UserError as error:
                assert "no other way" in str(error)
                continue
            assert after.data != document.data and after.changed
            rows = {origin["key"]: origin for origin in after.origins}
            outside = [one for one in document.origins if "row" in one and not within(one["part"], part)]
            # A row may be drawn again only from a table, or with tags, that the rerolled part now calls for.
            redrawn = [
                one
                for one in outside
                if rows.get(one["key"], one).get("table") == one["table"] and rows.get(one["key"], one) != one
            ]
            assert [one["part"] for one in redrawn if not one["row"].get("tags")] == [], part
            assert gen.render_document(after, "md")


@pytest.mark.parametrize("sheet", SHEETS)
def test_parts_can_be_named_as_the_sheet_prints_them(sheet):
    document = make(sheet, "3")
    names = list(sheet_of(document).names(document.data)) or list(document.data)[1:]
    for name in Stream(1).shuffled(names)[: 2 if sheet in ("dungeon", "atlas") else 6]:
        try:
            assert gen.reroll(document, name).data != document.data
        except UserError as error:
            assert "not a part" not in str(error)


def test_rerolling_the_patron_renames_them_everywhere_and_keeps_the_site():
    document = make("job", "5", patron="45")
    after = gen.reroll(document, "patron")
    assert not [text for _, text in texts(after.data) if document.data["patron"]["name"] in text]
    changed = (path for path in changed_paths(document, after) if path.startswith(("site", "pay")))
    assert all(document.data["patron"]["name"] in get(document.data, path) for path in changed)


@pytest.mark.parametrize("seed", "123")
def test_rerolling_a_person_twist_or_ice_changes_only_it_and_its_mentions(seed):
    document = make("job", seed, patron="45")
    site = document.data["site"]
    iced, name = (
        next(letter for letter, one in site["devices"].items() if one["role"] == "mainframe"),
        site["staff"][1]["name"],
    )
    for part, path in ("twist", "twist"), (f"{iced} ice", f"site.devices.{iced}.ice"), (name, "site.staff.1"):
        others = [one for one in changed_paths(document, gen.reroll(document, part)) if not within(one, path)]
        others = [
            one for one in others if part != "twist" or not re.match(r"site.(people|things|approaches|clock)", one)
        ]
        assert [one for one in others if part != name or name not in str(get(document.data, one))] == []


def test_rerolling_the_network_mends_routes_and_plan():
    site = gen.reroll(make("site", "2"), "devices").data
    marked = {label["text"] for label in site["map"]["labels"] if label["style"] == "tag"}
    assert marked == {name for name, device in site["devices"].items() if device["role"].startswith("lock")}
    assert site["devices"] != make("site", "2").data["devices"]


def test_each_reroll_gives_something_new():
    document, seen = make("job", "5", patron="45"), set()
    for _ in range(8):
        seen.add(document.data["twist"]["tell"])
        document = gen.reroll(document, "twist")
    assert len(seen) == 8


def test_an_edit_reaches_what_quotes_it_and_outlives_other_rerolls():
    document = gen.edit(make("job", "5", patron="45"), "patron.name", "Auntie Ruth")
    after = gen.reroll(document, "mission", "meet")
    assert after.data["patron"]["name"] == "Auntie Ruth" and "Auntie Ruth" in after.data["offer"][0]


def test_hand_edits_and_strange_keys_outlive_a_reroll(cli, saved):
    document = json.loads(saved.read_bytes())
    document["data"]["cells"]["A1"]["text"] = document["mine"] = "A goat."
    saved.write_text(json.dumps(document))
    assert cli("reroll", saved, "B2", "--format", "json").code == 0
    after = json.loads(saved.read_bytes())
    assert after["data"]["cells"]["A1"]["text"] == after["mine"] == "A goat."


def test_edit_then_undo_and_the_footer(cli, saved):
    original = gen.load(saved).data
    cli("edit", saved, "B2", "A **goat** ${1d6}.", "--format", "md")
    page = Path("out/floor-7.md").read_text("utf-8")
    assert "A **goat** ${1d6}." in page and "Rebuild:" not in page
    cli("undo", saved, "--format", "md")
    assert gen.load(saved).data == original
    assert "Rebuild: cyberprep floor --seed 7 --theme suite" in Path("out/floor-7.md").read_text("utf-8").replace(
        "\\", ""
    )


def test_an_id_that_was_undone_is_not_given_again():
    def ids_in(document):
        return {one["id"] for one in gen.world(document)["entities"]}

    first = make("job", patron="45")
    second = gen.reroll(first, "mission")
    third = gen.reroll(revising.undo(second), "mission")
    undone, new = ids_in(second) - ids_in(first), ids_in(third) - ids_in(first)
    assert undone and new and undone.isdisjoint(new)


def test_a_wrong_name_lists_the_right_ones(cli, saved):
    result = cli("reroll", saved, "B7")
    assert result.code == 1 and "B2" in result.err and "premise" in result.err


def test_explain_points_at_the_real_line(cli, saved):
    from tests.helpers import ROOT

    origin = next(
        one for one in cli("explain", saved, "--format", "json").json if "floor/room/" in one.get("table", "")
    )
    assert origin in cli("explain", saved, origin["part"].split(".")[1], "--format", "json").json
    assert origin["row"]["text"][-20:] in (ROOT / origin["file"]).read_text("utf-8").splitlines()[origin["line"] - 1]
    assert "floor/rooms/suite, d6 = " in cli("explain", saved, "B2").out


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text[:500], "cut short"),
        (lambda text: text.replace('"format": 2', '"format": 3'), "newer"),
        (lambda text: text.replace('"cells": {', '"cell": {'), "edited"),
        (lambda text: text.replace('"seed": "7"', '"seed": []'), "damaged"),
        (lambda text: "[]", "not a cyberprep document"),
    ],
)
@pytest.mark.parametrize(
    "command", [["render"], ["reroll", "B2"], ["edit", "title", "Mine"]], ids=lambda words: words[0]
)
def test_a_damaged_file_is_named_and_left_alone(cli, saved, damage, said, command):
    saved.write_text(damaged := damage(saved.read_text("utf-8")), "utf-8")
    result = cli(command[0], saved, *command[1:], "--format", "html,json")
    assert (result.code, said in result.err) == (1, True)
    assert saved.read_text("utf-8") == damaged


def test_generating_again_never_loses_a_changed_document(cli, saved):
    cli("edit", saved, "B2", "A goat.", "--format", "json")
    result = cli("floor", "--seed", 7, "--theme", "suite", "--format", "json")
    assert "floor-7.kept-1.json" in result.err
    assert gen.load("out/floor-7.kept-1.json").data["cells"]["B2"]["text"] == "A goat."


def test_a_reroll_prints_as_before_and_names_outdated_copies(cli, tmp_path):
    cli("floor", "--seed", "L", "--paper", "letter", "--layout", "booklet", "--format", "pdf,json,md", "--for", "gm")
    booklet = tmp_path / "out/floor-L.booklet.pdf"
    before = booklet.read_bytes()
    result = cli("reroll", "out/floor-L.json", "premise", "--format", "pdf", "--for", "gm")
    assert booklet.read_bytes() != before
    assert pdf(booklet.read_bytes()).pages[0].mediabox.height == 612
    assert "from before the change: floor-L.md." in result.err


def test_only_parts_that_can_be_rerolled_are_listed():
    document = make("job", "7")
    with pytest.raises(gen.UserError) as refusal:
        gen.reroll(document, "nonsense")
    listed = str(refusal.value).partition("The parts are: ")[2].removesuffix(".").split(", ")
    devices = document.data["site"]["devices"].items()
    iced = {f"{letter} ice" for letter, one in devices if one["ice"] and one["role"] not in ("edge", "choke", "trap")}
    assert {name for name in listed if name.endswith(" ice")} == iced


def test_a_sheet_typed_as_a_command_points_to_make(cli):
    result = cli("crew")
    assert (result.code, result.err.count("cyberprep make crew")) == (2, 1)
