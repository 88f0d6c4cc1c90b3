"""What is asked for in the middle of play."""

import gen
from gen.tables.library import Library
from tests.helpers import library_of, make, markdown


def test_an_npc_is_printed_and_nothing_is_written(cli, tmp_path):
    bartender, keeper = (cli("npc", "--role", role, "--seed", 1) for role in ("Bartender", "zoo keeper"))
    row = Library()["job/npc/role"].by_text["bartender"]
    assert row.fields["doing"][1:20] in bartender.out and ", zoo keeper (" in keeper.out
    assert "Wants" in keeper.out and list(tmp_path.iterdir()) == []


def test_a_place_has_a_map_two_people_and_a_scene(cli):
    kinds = [row.text for row in Library()["job/place-kind"].rows]
    assert len(kinds) >= 12
    for kind in kinds:
        place = make("place", kind=kind).data
        assert (
            any(place[role]["name"] in place["scene"] for role in ("keeper", "visitor")) and place["map"]["furniture"]
        )
    out = cli("place", "--kind", "bar", "--seed", 1).out
    assert out.count("Here ") == 2 and "+---" in out and make("place", kind="bar").title in out
    assert "Did you mean 'bar'" in cli("place", "--kind", "baar").err


def test_a_users_own_sheet_wins_over_a_new_one(cli, write):
    write("templates/npc.yaml", "title: Mine\nfields: {hat: a bowler}")
    for command in (["make", "npc"], ["npc"]):
        assert "a bowler" in cli(*command, "--format", "md", "--out", "-", "--for", "gm").out


def test_a_users_own_kind_wins_over_a_new_one():
    tables = library_of("job/site-kind: {extend: true, rows: [temple]}\njob/site/temple/room: [Nave]")
    site = gen.generate("site", "1", {"kind": "temple"}, tables=tables)
    drawn = {origin.get("table", "") for origin in site.origins}
    assert "Nave" in markdown(site) and {name for name in drawn if "/temple/" in name} == {"job/site/temple/room"}


def test_a_device_is_found_by_a_word(cli):
    found = [cli("device", word, "--format", "json").json["name"] for word in ("camera", "car")]
    assert found == ["Security camera", "Commuter car"]
    assert "No roll gets through" in cli("device", "router").out


def test_roll_shows_fields(cli, write):
    write("tables/t.yaml", "t:\n  - {text: Ada, wants: '${1d1} hat', kit: [rope, lamp]}")
    assert cli("roll", "t", "--fields").lines == ["Ada", "  wants: 1 hat", "  kit:", "    - rope", "    - lamp"]
    assert cli("roll", "t").lines == ["Ada"]
