"""What release 1 wrote, read and printed. Nothing under tests/data/format-1 or release-1 may be regenerated."""

import json
import re
import shutil
from functools import cache
from pathlib import Path

import pytest

import gen
from gen.document.parts import MISSING, get, walk
from gen.publish.generating import view_of
from gen.publish.worlds import faults_of
from gen.tables.library import Library
from gen.tables.roller import within
from gen.text import plain
from tests.helpers import DATA, RELEASE_1, SHEETS, changed_paths, make, many, markdown, pdf, seeds, texts

FILES = sorted((DATA / "format-1").glob("*.json"))
KEYS = json.loads((RELEASE_1 / "keys.json").read_bytes())
each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
# The part names that release 1's manual gave.
DOCUMENTED = {
    "floor-fixture": ["B2", "premise", "encounter 1", "boss", "map", "B2.die", "dice", "trail", "detour"],
    "floor-changed": ["B2", "A3.denizen", "premise", "A3.check", "card"],
    "floor-rogue": ["B2", "A1.die", "dice", "boss"],
    "floor-cube": ["B2", "A1.die", "dice", "premise"],
    "floor-hand-edited": ["exit_lock", "dice", "premise", "map"],
    "dungeon-fixture": ["floor 1", "floor 1 B2", "thread"],
    "dungeon-changed": ["floor 2", "floor 2 B2", "thread", "briefing", "files.0"],
    "job-changed": ["patron", "mission", "twist", "room 4", "devices"],
    "job-fixture": ["twist", "room 4"],
    "site-fixture": ["room 4", "devices"],
    "everling-changed": ["stop 3", "stop 3 ghost", "hook", "race", "route"],
    "empire-changed": ["plot", "opening", "B", "ladder.small"],
}


@cache
def own_tables():
    return gen.load_tables(RELEASE_1 / "own/tables")


def fixture(name):
    return gen.load(DATA / f"format-1/{name}.json")


def squashed(text):
    return re.sub(r"\W+", "", text).casefold()


def test_every_sheet_has_a_fixture():
    assert {json.loads(file.read_bytes())["sheet"] for file in FILES} >= {key.split()[0] for key in KEYS} >= {"floor"}


@each_file
def test_a_file_opens_whole(file):
    saved, document = json.loads(file.read_bytes()), gen.load(file)
    now = json.loads(document.to_json())
    assert now["format"] == 2
    kept = dict(walk(now))
    for path, value in walk(
        {name: saved[name] for name in saved.keys() - {"format", "generated", "written", "previous"}}
    ):
        if not isinstance(value, dict | list) and not path.startswith("public."):
            assert kept[path] == value, path
    assert document.hand_edited == ("hand-edited" in file.name)
    assert gen.load(shutil.copy(file, "copy.json")) == document == type(document).from_dict(now)
    assert faults_of(document) == []


@each_file
def test_a_file_prints_every_word_that_it_did(file):
    document = gen.load(file)
    then, now = squashed((RELEASE_1 / f"printed/{file.stem}.md").read_text("utf-8")), squashed(markdown(document))
    said = texts(json.loads(file.read_bytes())["data"])
    # A route now gives the room before who is in it.
    prose = [text.partition(" (")[0] if ".meets." in path else text for path, text in said if len(text) > 5]
    prose = [text for text in prose if not re.fullmatch(r"lock-\d", text)]  # A key, found in "lock 1" by chance.
    printed = [text for text in prose if squashed(text) in then]
    assert printed and [text for text in printed if squashed(text) not in now] == []
    assert ("changedsinceitwasrolled" in then) == ("changedsinceitwasrolled" in now)
    assert not view_of(document, gm=False) or gen.render_document(document, "html", players=True)


@each_file
def test_a_file_takes_a_reroll_an_edit_and_undos(cli, file):
    saved, original = Path(shutil.copy(file, "mine.json")), gen.load(file)
    part = next(origin["part"] for origin in reversed(original.origins) if "row" in origin)
    quietly = ("--format", "json")
    assert cli("render", saved, "--format", "json,md", "--out", ".").code == 0
    assert saved.read_bytes() == file.read_bytes()
    assert cli("explain", saved, part).lines
    assert cli("reroll", saved, part, *quietly, "--tables", RELEASE_1 / "own/tables/fair.yaml").code == 0
    assert gen.load(saved).data != original.data
    assert cli("edit", saved, "title", "Mine", *quietly).code == 0
    assert cli("undo", saved, "--steps", 2, *quietly).code == 0
    assert gen.load(saved).data == original.data


@pytest.mark.parametrize("name", DOCUMENTED)
def test_the_documented_part_names(cli, name):
    document = fixture(name)
    for part in DOCUMENTED[name]:
        after = gen.reroll(document, part)
        assert after.data != document.data and markdown(after), part
        assert faults_of(after) == [], part


@pytest.mark.parametrize("name", ["floor-changed", "dungeon-changed", "job-changed", "empire-changed"])
def test_a_change_made_by_release_1_can_be_undone(cli, name):
    saved = Path(shutil.copy(DATA / f"format-1/{name}.json", "mine.json"))
    earlier = json.loads(saved.read_bytes())["previous"]["data"]
    assert cli("undo", saved, "--format", "md").code == 0
    data = gen.load(saved).data
    assert all(get(data, path) == text for path, text in texts(earlier))
    cli("undo", saved, "--format", "md")
    assert gen.load(saved).data == fixture(name).data


def test_rerolling_a_room_of_an_old_floor_leaves_the_rest():
    document = fixture("floor-hand-edited")
    for label, cell in document.data["cells"].items():
        after = gen.reroll(document, label)
        strays = [path for path in changed_paths(document, after) if not within(path, f"cells.{label}")]
        assert [path for path in strays if not re.match(r"ways\.\d\.meets|encounters.2.comes_from", path)] == []
        assert after.data["cells"][label]["notes"] == cell["notes"]
        assert after.data["cells"][label].get("mine") == cell.get("mine") and after.unknown == {"campaign": "Thursdays"}


def test_a_person_on_an_old_floor_is_renamed_everywhere():
    page = markdown(gen.edit(gen.edit(fixture("floor-lockjaw"), "Lockjaw.name", "Gnash"), "Achebe.name", "Roy"))
    assert page.count("Gnash") >= 8 and not re.search("Lockjaw|Achebe", page)
    assert "Lockjaw" not in markdown(gen.reroll(fixture("floor-lockjaw"), "Lockjaw"))


def test_an_item_deleted_from_an_old_file_shows_players_no_secret():
    document = fixture("fair-hand-edited")
    shown = view_of(document, gm=False).data["booths"]
    assert shown == [text.partition(" **Secret")[0] for text in document.data["booths"]] != document.data["booths"]


def test_a_key_that_a_user_added_is_kept_when_format_2_wants_its_name(write):
    saved = json.loads((DATA / "format-1/gig-fixture.json").read_bytes()) | {"marks": "Nine out of ten"}
    assert gen.load(write("mine.json", json.dumps(saved))).as_dict()["my_marks"] == "Nine out of ten"


def test_a_game_can_be_carried_on(cli, write):
    saved = write("game.json", (DATA / "format-1/cloak-unfinished.game.json").read_bytes())
    before = gen.load(saved).data["game"]
    cli("cloak", "play", saved, "--format", "json", stdin="1\n\n" * 2_000)
    after = gen.load(saved).data["game"]
    assert after["ending"] and after["moves"][: len(before["moves"])] == before["moves"]


def test_every_table_is_still_there():
    assert set((RELEASE_1 / "table-names.txt").read_text("utf-8").split()) <= set(Library().names())


@pytest.mark.parametrize("key", KEYS)
def test_every_key_is_still_there(key):
    sheet, reader = key.split()
    checked = 0
    for document in many(sheet, 3 if sheet in ("dungeon", "atlas") else 15):
        data = view_of(document, gm=reader == "gm").data
        for path, value in [("", data), *walk(data)]:
            wanted = KEYS[key].get(re.sub(r"(?<=\.)(\d+|[ABC][123]|[a-z])(?=\.|$)", "*", path), ())
            if isinstance(value, dict):
                checked += len(wanted)
                assert [name for name in wanted if value.get(name, MISSING) is MISSING] == [], path
    assert checked


def test_an_override_of_any_floor_table_reaches_the_sheet():
    """Each text table is replaced by one row that bears its name. Those that hold numbers are left as they are."""
    built_in, library = Library(), Library()
    names = [name for name in (RELEASE_1 / "table-names.txt").read_text("utf-8").split() if name.startswith("floor/")]
    settings = r"floor/(theme|space|feature|clock|rule|premise/.*|item/(tokens|parity))|.*/any"
    wanted = {name for name in names if not built_in[name].dice and not re.fullmatch(settings, name)}
    library.add_texts({"mine.yaml": "".join(f"{name}: [From {name}.]\n" for name in wanted)})
    for seed in seeds(150):
        sheet = ("dungeon", {"floors": 6}) if int(seed) % 2 else ("floor", {})
        document = gen.generate(sheet[0], seed, sheet[1], tables=library)
        if wanted.intersection(origin.get("table") for origin in document.origins) or seed == "1":
            wanted -= set(re.findall(r"From (floor/[\w/-]+)", markdown(document)))
        if not wanted:
            return
    raise AssertionError(wanted)


def test_rows_written_for_release_1_still_make_sheets(cli):
    tables = own_tables()
    assert (
        cli("tables", "check", "--tables", RELEASE_1 / "own/tables", "--templates", RELEASE_1 / "own/templates").code
        == 0
    )
    office = gen.generate("floor", "own", {"theme": "office"}, tables=tables)
    premise, page = office.data["premise"], markdown(office)
    assert faults_of(office) == [] and len({clue["room"] for clue in premise["clues"]}) == 3
    assert f"Wants the bell from {premise['thing']['room']}" in page and "Marisol starts again from one." in page
    assert "Marisol" not in markdown(gen.edit(office, "Marisol.name", "Ines"))
    assert "posted the post office" in markdown(gen.generate("floor", "1", {"theme": "hub"}, tables=tables))
    assert "Byte barn" in markdown(gen.generate("floor", "1", {"theme": "barn"}, tables=tables))
    assert "A chewed appendix." in markdown(gen.generate("dungeon", "1", tables=tables))
    assert "steal a goat from" in markdown(gen.generate("job", "1", {"patron": "45"}, tables=tables))


def test_a_sheet_written_for_release_1_still_prints():
    templates = [RELEASE_1 / "own/templates"]
    document = gen.generate("fair", "own", tables=own_tables(), templates=templates)
    assert document.data == fixture("fair-own-sheet").data
    page = markdown(document, templates=templates)
    assert "33% 3.5 12,000" in page and "True True" in page and "hollow" in page
    assert "Secret" not in markdown(document, players=True, templates=templates)
    assert pdf(gen.render_document(document, templates=templates)).pages


@pytest.mark.parametrize("name", sorted(file.name for file in (RELEASE_1 / "templates").iterdir()))
def test_a_copy_of_any_one_template_still_renders(name):
    Path("mine").mkdir()
    shutil.copy(RELEASE_1 / "templates" / name, "mine")
    stem = re.split(r"[.-]", name)[0]
    users = {"floor": ["floor", "dungeon"], "site": ["site", "job"], "sheet": ["slang"]}
    for sheet in users.get(stem, [stem] if stem in SHEETS else ["floor", "job"]):
        for document in (make(sheet), fixture(f"{sheet}-fixture")):
            assert plain(document.title) in markdown(document, templates=["mine"])
            assert gen.render_document(document, "html", players=bool(view_of(document, gm=False)), templates=["mine"])
    if stem == "floor":
        assert len(pdf(gen.render_document(make("floor"), templates=["mine"])).pages) >= 2
