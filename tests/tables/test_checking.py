import json

import jsonschema
import pytest
import yaml

from gen.tables.checking import check
from gen.tables.library import Library
from gen.tables.roller import saved_row
from tests.helpers import ROOT

FAULTY = """\
weather: [rain, rain]
mood:
  dice: 2d6
  rows:
    2-6: sour
    6-11: sweet
guard:
  - {text: porter, hp: 3}
rumour:
  - ${wether} again
  - ${guard.hpp} left
ping: ["${pong}"]
pong: ["${ping}"]
"""


def test_every_problem_is_reported_at_once(cli, write):
    write("tables/mine.yaml", FAULTY)
    result = cli("tables", "check")
    assert result.code == 1
    for line, said in [
        (1, "repeats"),
        (2, "12 has no row"),
        (6, "6 has two rows"),
        (10, "Did you mean 'weather'?"),
        (11, "Did you mean 'hp'?"),
        (12, "ping -> pong -> ping"),
    ]:
        assert any(f"mine.yaml, line {line}:" in one and said in one for one in result.err.splitlines()), said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("floor/denizen: [Goat]", "must be a dice table"),
        ("job/device:\n  extend: true\n  rows:\n    - {text: Toaster, code: ZW000C}", "Character 1"),
        ("cloak/objective:\n  - {text: Win, boxes: many}", "whole number"),
    ],
)
def test_an_override_that_a_generator_cannot_use(cli, write, text, said):
    write("tables/mine.yaml", text)
    result = cli("tables", "check")
    assert result.code == 1
    assert said in result.err and "mine.yaml" in result.err


def test_a_bad_row_is_found_at_the_end_of_a_copied_table(cli, write):
    rows = [saved_row(row) for row in Library()["job/device"].rows]
    write("tables/mine.yaml", yaml.safe_dump({"job/device": [*rows, {"text": "Toaster", "code": "ZW000C"}]}))
    assert "Character 1" in cli("tables", "check").err


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("t: [{text: a, wieght: 3}]", "weight"),
        ("t: [{text: a, secrets: b}]", "secret"),
        ("job/twsit: [x]", "job/twist"),
        ("job/twist: [{text: a, warnnig: b}]", "warning"),
        ("t: [{text: a, height: 3}]", None),
        ("t: [{text: a, tag: b}]\nu: ['${t.tag}']", None),
        ("job/site/zoo/room: [Aviary]", None),
    ],
)
def test_a_likely_misspelling_brings_a_warning(write, text, meant):
    fixes = [problem.fix for problem in check(Library([write("mine.yaml", text)]))]
    assert fixes == ([f"Did you mean '{meant}'?"] if meant else [])


def test_the_built_in_tables_pass_the_check():
    assert [str(problem) for problem in check(Library([ROOT / "tables"], strict=False))] == []
    library = Library()
    assert [name for name in library.names() if not library[name].rows[0].credit] == ["names/firm", "names/person"]


def test_no_built_in_row_is_cut_at_a_comma():
    """In a {...} row, an unquoted comma turns the rest of the text into a field's name."""
    library = Library()
    fields = {(name, field) for name in library.names() for row in library[name].rows for field in row.fields}
    assert [pair for pair in fields if not pair[1].isidentifier()] == []


def test_init_starts_a_folder_that_works_and_overwrites_nothing(cli, write):
    assert cli("init").code == 0
    assert cli("tables", "check").code == 0
    assert cli("make", "night-market", "--format", "md").code == 0
    mine = write("tables/market.yaml", "t: [mine]")
    cli("init")
    assert mine.read_text() == "t: [mine]"


def test_the_schema_accepts_real_tables_and_rejects_a_misspelt_setting():
    def as_json(text):
        return json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader)))

    starter = ROOT / "templates/starter/tables"
    validator = jsonschema.Draft7Validator(json.loads((starter / "tables.schema.json").read_bytes()))
    for file in [starter / "market.yaml", *ROOT.glob("tables/*/rules.yaml"), *ROOT.glob("tables/*/pack.yaml")]:
        validator.validate(as_json(file.read_text("utf-8")))
    assert not validator.is_valid(as_json("t:\n  dise: d6\n  rows: [a]"))


def test_list_and_show(cli, write):
    write("tables/mine.yaml", "t:\n  dice: d2\n  rows: [heads, tails]")
    assert {"name": "t", "rows": 2, "dice": "d2", "file": "tables/mine.yaml"} in cli(
        "tables", "list", "--format", "json"
    ).json
    assert "2  tails" in cli("tables", "show", "t").out
