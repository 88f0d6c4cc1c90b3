import shlex

import pytest

import gen
from gen.text import plain
from tests.helpers import library_of, make, markdown


def picked(cli, *words):
    return cli(*words, "--format", "json", "--out", "-")


@pytest.mark.parametrize(
    "pick", ["floor/premise/hub=five hundred", "floor/premise=The Five Hundred Miles", "floor/premise = LOCKJAW worm"]
)
def test_a_premise_is_picked_and_brings_its_theme(cli, pick):
    document = picked(cli, "floor", "--seed", 1, "--pick", pick).json
    assert (document["data"]["title"], document["data"]["theme"]) == ("The Five Hundred Miles", "hub")
    assert picked(cli, *shlex.split(document["command"])[1:]).json == document


def test_a_pick_changes_only_its_own_part_where_it_can():
    tables = library_of("job/twist:\n  extend: true\n  rows: [{text: A llama is the owner., weight: 0.000001}]")
    usual, other = (
        gen.generate("job", "5", {"patron": "45"}, tables=tables, picks=picks) for picks in ([], ["job/twist=llama"])
    )
    assert other.data["twist"]["text"] == "A llama is the owner." != usual.data["twist"]["text"]
    assert other.data["site"]["doors"] == usual.data["site"]["doors"] and other.code != usual.code
    assert gen.reroll(other, "room 2", tables=tables).data["twist"] == other.data["twist"]


def test_a_row_that_the_seed_has_no_place_for_gets_another_sheet_whose_offer_agrees(cli, write):
    write("tables/t.yaml", "job/site/clinic/look: [A llama guards the door.]")
    words = ("job", "--seed", 2, "--patron", 45, "--pick", "job/site/clinic/look=llama")
    result = picked(cli, *words)
    assert make("job", "2", patron="45").data["site"]["kind"] != result.json["data"]["site"]["kind"] == "clinic"
    assert "the rest differs too" in result.err
    assert " ".join(plain(result.json["data"]["offer"][0]).split()) in " ".join(cli(*words, "--offer").out.split())
    document = gen.load(write("j.json", result.out))
    assert (
        gen.reroll(document, "twist", tables=gen.load_tables("tables")).data["site"]["map"]
        == document.data["site"]["map"]
    )


def test_several_picks_on_a_users_sheet(write):
    write("templates/zoo.yaml", "fields:\n  cages: {count: 2, each: '${beast}'}")
    tables = library_of("beast: [ant, anteater, " + ", ".join(f"beast {n}" for n in range(99)) + "]")
    document = gen.generate("zoo", "1", tables=tables, templates=["templates"], picks=["beast=ant", "beast=eater"])
    assert document.data["cages"] == ["ant", "anteater"] and "anteater" in markdown(document)


@pytest.mark.parametrize(
    ("pick", "said"),
    [
        ("floor/premise", "TABLE=WORDS"),
        ("flor/premise/hub=x", "Did you mean"),
        ("floor/premise/hub=xyzzy", "No row"),
        ("floor/premise/hub=the", "floor/premise/hub: The Five Hundred Miles"),
        ("job/patron=Media Head", "had a place for"),
    ],
)
def test_a_pick_that_cannot_be_used(cli, pick, said):
    result = picked(cli, "floor", "--pick", pick)
    assert (result.code, said in result.err) == (1, True), result.err
