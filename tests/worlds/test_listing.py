"""`show`, `check`, and names as parts."""

import json
import re

import jsonschema
import pytest

import gen
from gen.document.parts import get
from gen.publish.schema import schema
from gen.publish.worlds import faults_of
from gen.text import plain
from tests.helpers import DATA, ROOT, SHEETS, by_hand, library_of, make, markdown

KINDS = {"place", "person", "thing", "device", "fact", "faction"}


def lockjaws(**options):
    return gen.generate("floor", "31", options, picks=["floor/premise/hub=five hundred"])


@pytest.fixture
def saved(write):
    return write("floor.json", lockjaws().to_json())


@pytest.mark.parametrize("sheet", SHEETS)
def test_any_sheet_has_a_listing_whose_references_resolve(cli, write, sheet):
    document = make(sheet, "3")
    world, file = gen.world(document), write("saved.json", document.to_json())
    assert cli("show", file, "--format", "json").json == world
    assert (cli("check", file).code, bool(cli("show", file).lines)) == (0, True)
    ids = [entity["id"] for entity in world["entities"]]
    assert len(set(ids)) == len(ids) and (ids or sheet in ("commission", "gig", "instrument", "slang"))
    page = markdown(document).casefold()
    for entity in world["entities"]:
        assert entity["kind"] in KINDS and {entity["at"], *entity["mentions"]} <= {None, *ids}
        assert any(plain(name).casefold() in page for name in (entity["name"], entity.get("known_as")) if name), entity
    for entity in world["entities"][:: len(ids) // 4 + 1]:
        assert entity["id"] in cli("show", file, entity["id"]).lines[0]


def test_show_gives_a_room_with_all_that_is_in_it(cli, saved):
    data = gen.load(saved).data
    lockjaw = data["premise"]["people"][1]
    (clue,) = [clue for clue in data["premise"]["clues"] if clue["room"] == lockjaw["room"]]
    room = cli("show", saved, lockjaw["room"].lower()).out
    assert all(plain(text) in room for text in (data["cells"][lockjaw["room"]]["text"], lockjaw["text"], clue["text"]))
    person = cli("show", saved, "lockjaw").out
    assert "bag of sand (thing" in person and f"at {lockjaw['room']}" in person and clue["text"] not in person
    assert cli("show", saved, "Lockjaw", "--format", "json").json["data"] == lockjaw
    assert cli("show", saved, data["cells"][lockjaw["room"]]["used_as"]).out == room
    assert "Did you mean 'Lockjaw'" in cli("show", saved, "Lockjow").err


def test_a_name_that_several_parts_have_asks_which():
    document = make("floor", theme="suite", dice="1 1 2 3 4 5 6 6 6")
    with pytest.raises(gen.UserError, match=r"2 parts are called 'Hot tub'.*r1 \(A1\), r2 \(B1\)"):
        gen.reroll(document, "hot tub")
    assert gen.edit(document, "r2", "A goat.").data["cells"]["B1"]["text"] == "A goat."


def test_names_are_parts_on_other_sheets_too():
    job = make("job", "5", patron="45")
    name = job.data["site"]["chief"]["name"]
    assert gen.reroll(job, name).data["site"]["chief"]["name"] != name
    assert name not in markdown(gen.edit(job, f"{name}.name", "Ines Roy"))
    after = gen.reroll(gen.edit(job, "twist", f"It was {name} all along."), name)
    assert after.data["twist"]["text"] == f"It was {after.data['site']['chief']['name']} all along."
    with pytest.raises(gen.UserError, match="needs a name"):
        gen.edit(job, f"{name}.name", " ")


def test_a_rename_reaches_the_game_masters_own_words_and_the_players():
    document = by_hand(lockjaws(), lambda data: data["cells"]["A1"].update(text="Achebe’s goat is here."))
    renamed = gen.edit(document, "Achebe.name", "Roy")
    assert renamed.data["cells"]["A1"]["text"] == "Roy’s goat is here." and renamed.set_aside == []
    assert "try here for Roy" in markdown(renamed, players=True) and faults_of(renamed) == []


def test_a_thing_is_renamed_and_plain_words_like_it_are_not():
    needs = "{k: {thing: clock, goal: true, text: '**${k | cap}** here. Tick the clock.'}}"
    tables = library_of(f"floor/premise/lab:\n  - {{text: 'Find the ${{k}}.', needs: {needs}}}")
    document = gen.generate("floor", "1", {"theme": "lab"}, tables=tables)
    premise = gen.edit(document, f"{gen.world(document)['goal']}.name", "egg").data["premise"]
    assert (premise["text"], premise["thing"]["text"]) == ("Find the egg.", "**Egg** here. Tick the clock.")


def remove_notes(kind):
    def change(data):
        for cell in data["cells"].values():
            cell["notes"] = [note for note in cell["notes"] if note["kind"] != kind]

    return change


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda data: data["premise"]["people"].pop(), "mentions Lockjaw, which is no longer"),
        (lambda data: data["premise"]["people"][1].update(room="Z9"), "Lockjaw .* is nowhere"),
        (lambda data: data["premise"]["people"][1].update(name="Gnash"), "still called Lockjaw"),
        (lambda data: data["premise"]["clues"].pop(), "needs clues in 3"),
        (lambda data: data["premise"]["other_things"].clear(), "opens egg timer"),
        (lambda data: data["doors"].clear(), "cannot be reached"),
        (lambda data: data.pop("cells"), "shape that does not fit"),
        (remove_notes("exit_key"), "opens the lock between .* fire stair"),
        (remove_notes("exit_lock"), "has no use"),
    ],
)
def test_check_finds_what_a_hand_edit_broke(cli, saved, change, said):
    assert cli("check", saved).code == 0
    saved.write_text(by_hand(gen.load(saved), change).to_json(), "utf-8")
    before, result = saved.read_bytes(), cli("check", saved)
    assert (result.code, bool(re.search(said, result.out))) == (1, True), result.out
    assert saved.read_bytes() == before


def test_an_entry_copied_by_hand_gets_an_id_of_its_own():
    def copy(data):
        data["premise"]["people"].append(data["premise"]["people"][1] | {"name": "Twin"})

    document = by_hand(lockjaws(), copy)
    ids = [who["id"] for who in gen.edit(document, "Twin.name", "Gnash").data["premise"]["people"]]
    assert len(set(ids)) == 3 and "Lockjaw insists" not in markdown(document) and faults_of(document) == []


def test_rows_that_can_never_pass_print_with_a_warning(cli, write):
    write("tables/t.yaml", "floor/premise/lab:\n  - {text: Find out., secret: It was Ada., needs: {a: {person: Ada}}}")
    result = cli("floor", "--theme", "lab", "--format", "md")
    assert result.code == 0 and re.search("Warning: .* needs clues in 3", result.err)
    assert re.search("t.yaml, line 2: .* needs clues in 3", "".join(cli("tables", "check")[1:]))


def test_a_row_that_fails_the_check_makes_way_for_one_that_passes():
    tables = library_of("floor/premise/lab:\n  - {text: Bad., secret: Ada., needs: {a: {person: Ada}}}\n  - Good.")
    assert {
        gen.generate("floor", seed, {"theme": "lab"}, tables=tables).data["premise"]["text"] for seed in "123456"
    } == {"Good."}


@pytest.mark.parametrize(
    ("needs", "said"),
    [
        ("[a, b]", "takes named lines"),
        ("{a: {persn: Ada}}", "does not say what it is"),
        ("{a: {person: Ada, txt: Hi}}", "Did you mean 'text'"),
        ("{a: {person: Ada, at: ofice}, office: {place: near}}", "Did you mean 'office'"),
        ("{a: {thing: key, opens: a2}}", "no thing of this row"),
    ],
)
def test_a_mistake_in_needs_is_named_with_its_line(cli, write, needs, said):
    write("tables/t.yaml", f"floor/premise/lab:\n  - text: Hello.\n    needs: {needs}")
    for result in (cli("floor", "--theme", "lab", "--format", "json"), cli("tables", "check")):
        assert (result.code, said in result.out + result.err, "line 2" in result.out + result.err) == (1, True, True)


def test_a_premise_can_be_rolled_by_itself(cli):
    assert all("${" not in line for line in cli("roll", "floor/premise/hub", "--count", 14, "--unique").lines)
    assert "${" not in cli("tables", "export", "floor/premise/hub", "--to", "csv", "--out", "-").out


def test_the_manuals_premise_makes_a_sound_floor():
    manual = (ROOT / "docs/games/floor.md").read_text("utf-8")
    tables = library_of(manual.split("```yaml")[1].split("```")[0])
    document = gen.generate("floor", "1", tables=tables, picks=["floor/premise=goat audit"])
    assert faults_of(document) == [] and "Ada lends her crook" in markdown(document)


def test_the_schema_is_current_and_fits_every_document():
    shipped = json.loads((ROOT / "docs/document.schema.json").read_bytes())
    assert shipped == schema()
    validator = jsonschema.Draft202012Validator(shipped)
    changed = gen.reroll(gen.edit(make("floor"), "B2", "A goat."), "B2")
    old = [gen.load(DATA / f"format-1/{name}.json") for name in ("floor-changed", "dungeon-fixture", "job-changed")]
    for document in (changed, *old, *map(make, SHEETS)):
        validator.validate(json.loads(document.to_json()))
    broken = json.loads(changed.to_json())
    get(broken, "data.premise.people.0")["name"] = 7
    assert not validator.is_valid(broken) and not validator.is_valid(broken | {"data": changed.data, "seed": 7})
