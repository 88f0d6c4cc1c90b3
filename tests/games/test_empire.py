import re
from itertools import combinations

import pytest

import gen
from gen.errors import UserError
from gen.games.empire.page import empire_page
from gen.games.empire.placing import Outcome, adjustments, outcome, placings
from gen.publish.worlds import faults_of
from gen.tables.library import Library
from tests.helpers import library_of, make, many, markdown, seeds, texts

THEMES = [row.text.lower() for row in Library()["empire/theme"].rows]
SETTINGS = ["street", "flats", "office", "hovel", "motel"]


def tags_drawn(document):
    return {tag for origin in document.origins for tag in origin.get("row", {}).get("tags", ())}


def test_all_190_pairs_have_a_plot_that_brings_its_own_people_and_places():
    documents = [make("empire", themes=f"{a},{b}") for a, b in combinations(THEMES, 2)]
    assert len({document.title for document in documents}) == 190
    for document in documents:
        evening = document.data
        places, cast = ([one for one in evening[name] if one["in_plot"]] for name in ("places", "cast"))
        hidden = next(place for place in places if place["letter"] == evening["plot"]["hidden"])
        assert len(places) == 4 and {who["place"] for who in cast} == {place["letter"] for place in places}
        assert len({place["adds"] for place in places if place["clues"] and place["lead"]}) == 3
        assert not [clue for place in places for clue in place["clues"] if hidden["name"] in clue]
        names = [one["name"] for one in (*places, *cast)]
        assert all(any(name in evening["plot"]["steps"][face] for name in names) for face in "54321")
        assert faults_of(document) == []


def test_evenings_pass_the_check_in_every_setting():
    documents = many("empire", 120, 1_000)
    assert [document.seed for document in documents if faults_of(document)] == []
    assert {document.data["setting"]["kind"] for document in documents} == {*SETTINGS}
    eras = {one.data["era"]["text"] for one in documents if one.data["setting"]["kind"] == "hovel"}
    assert eras == {"Twenty years on", "The future, with rockets"}


def test_a_setting_can_be_asked_for_and_each_has_its_own_picture():
    documents = [make("empire", setting=kind) for kind in SETTINGS]
    assert [document.data["setting"]["kind"] for document in documents] == SETTINGS
    assert len({gen.render_document(document, "png") for document in documents}) == len(SETTINGS)
    assert make("empire", setting="Block of flats").data == documents[1].data
    with pytest.raises(UserError, match="motel"):
        make("empire", setting="hotel")


def test_the_players_can_make_prophets_and_take_over():
    page = markdown(make("empire", exclude="drugs"), players=True)
    assert page.count("Your Prophet") == 4 and "When you become the game master" in page
    assert "What habit gets you" in page and "What drugs" not in page


def test_a_plot_with_only_text_gets_people_places_and_steps():
    tables = library_of("empire/meeting/mars-war: ['${neighbour} has lost a hat.']")
    document = gen.generate("empire", "1", {"themes": "mars,war"}, tables=tables)
    assert faults_of(document) == [] and all(who["text"] for who in document.data["cast"])
    assert len(document.data["plot"]["steps"]) == 5 and len(document.data["ways_in"]) == 2


def test_each_part_can_be_rerolled_and_a_person_renamed():
    document = make("empire")
    for part in ("themes", "setting", "opening", "B", "C", "cast.0", "cast.5", "prophets.1", "ways_in", "3", "era"):
        after = gen.reroll(document, part)
        assert after.data != document.data and faults_of(after) == [] and markdown(after), part
    name, prophet = document.data["cast"][0]["name"], document.data["prophets"][0]["name"]
    page = markdown(gen.edit(gen.edit(document, f"{name}.name", "Ines Roy"), f"{prophet}.name", "Bo Peep"))
    assert name not in page and prophet.split()[0] not in page and page.count("Ines Roy") > 3


def test_the_ladder_takes_its_first_step_from_the_first_theme():
    tables = {origin["part"]: origin.get("table") for origin in make("empire", themes="War and mars").origins}
    assert (tables["ladder.small.0"], tables["ladder.large.0"]) == ("empire/war/small", "empire/mars/large")


def test_no_excluded_theme_is_drawn():
    for seed in seeds(60, 600):
        document = make("empire", seed, exclude="drugs, Sex;death")
        assert not {"drugs", "sex", "death"} & (tags_drawn(document) | {*map(str.lower, document.data["themes"])})
        assert all(one["habit"] and not one["drugs"] for one in document.data["prophets"])
        shown = [text for path, text in texts(document.data) if not path.startswith("excluded")]
        assert not [text for text in shown if re.search(r"(?i)\b(drugs?|too high|you high)\b", text)]


@pytest.mark.parametrize("index", range(20))
def test_leaving_out_eighteen_themes(index):
    pair = {THEMES[index], THEMES[index - 1]}
    document = make("empire", exclude=",".join(sorted(set(THEMES) - pair)))
    assert tags_drawn(document) & set(THEMES) <= pair


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"themes": "marz"}, "'mars'"),
        ({"themes": "war", "exclude": "war"}, "both"),
        ({"themes": "war,mars,time"}, "one or two"),
    ],
)
def test_wrong_themes(options, said):
    with pytest.raises(UserError, match=said):
        make("empire", **options)


def test_prophets_are_tied_to_one_another():
    prophets = make("empire", players=5).data["prophets"]
    for one in prophets:
        assert all(any(other["name"] in tie for other in prophets if other is not one) for tie in one["ties"])
    assert [len(one["ties"]) for one in prophets] == [2] * 5


def test_a_roll():
    assert outcome((5, 4, 4), 4) == Outcome(good_thing=True, bad_thing=True, reality=3, may_turn_up=False)
    assert outcome((4, 5, 3), 2) == Outcome(good_thing=False, bad_thing=False, reality=2, may_turn_up=True)
    assert outcome((1, 1, 6), 3, reached_two=True).may_turn_up
    assert [len(placings(dice, 6)) for dice in ((6, 4, 2), (3, 3, 5), (1, 1, 1))] == [6, 3, 1]


def test_raises_are_a_choice_and_lowers_are_not():
    assert adjustments((6, 6, 4), 1, 0) == {(6, 6, 4), (6, 6, 5)}
    assert adjustments((1, 1, 2), 0, 3) == {(1, 1, 1)}


def test_roll_command(cli):
    found = cli("empire", "roll", 6, 4, 2, "--reality", 3, "--raise", 1, "--format", "json").json["placings"]
    assert [one["adjusted"] for one in found if one["placed"] == [6, 4, 2]] == [[6, 5, 2]]
    assert "the game ends" in cli("empire", "roll", "1,1,1", "--reality", 2).out
    assert cli("empire", "roll", 7, 1, 1).code == 1


def test_there_is_enough_content():
    library, least = Library(), {"small": 6, "large": 6, "opening": 3, "message": 3, "ending": 3}
    assert len(THEMES) == 20
    assert all(
        len(library[f"empire/{theme}/{kind}"].rows) >= count for theme in THEMES for kind, count in least.items()
    )


def test_the_players_are_told_nothing_that_the_plot_says_of_its_places_and_people():
    for document in many("empire", 10, 100):
        page, evening = markdown(document, players=True), document.data
        assert all(
            place["name"] in page and place["detail"].replace("**", "") not in page for place in evening["places"]
        )
        assert not [who for who in evening["cast"] if f", {who['text']}." in page]
        assert all(rule in page for rule in ("Reality Die reaches 1", "last to speak", "fewer than two clues"))


def test_there_is_a_pursuer_and_the_showdown_is_a_roll():
    document = make("empire")
    page = markdown(document)
    assert document.data["pursuer"].replace("**", "") in page and page.count("Roll for their choice") == 1
    assert all(gen.reroll(document, part).data[part] != document.data[part] for part in ("pursuer", "stakes"))


def test_an_entry_gives_a_full_name_once():
    document = make("empire", themes="identity,sex")
    name = document.data["cast"][0]["name"]
    assert f"Let them go, and {name.split()[0]} wakes" in markdown(document)


def test_a_bystander_points_away_from_where_they_stand():
    tables = library_of("empire/mars/cast: [{text: a guide, offers: '${other_place}'}]")
    for seed in seeds(6, 40):
        guide = gen.generate("empire", seed, {"themes": "mars,war"}, tables=tables).data["cast"][4]
        assert not guide["offers"].endswith(f"({guide['place']})")


def test_a_theme_keeps_off_the_props_of_the_plot():
    tables = library_of("empire/time/large: [The stamp is stolen., The hour is late.]")
    for seed in seeds(6, 40):
        document = gen.generate("empire", seed, {"themes": "government,time"}, tables=tables)
        assert document.data["ladder"]["large"] == ["The hour is late."]


def test_the_story_and_the_spread_keep_to_three_letter_pages():
    for document in many("empire", 60, 150):
        bands = empire_page(document.data, 560, 730, "pdf", "page", True)
        assert sum(band.new_page for band in bands) == 2, document.seed


def test_the_hidden_place_is_a_dead_end_and_its_rebuff_names_a_clue():
    for seed in seeds(20, 100):
        document = make("empire", seed, setting="hovel")
        evening = document.data
        assert evening["plot"]["hidden"] in "ACDF"
        assert any(place["name"] in evening["rebuff"] for place in evening["places"] if place["clues"])
        assert any(who["name"] in evening["sender"] for who in evening["cast"][:2])


def test_nobody_shares_an_initial():
    for document in many("empire", 20, 100):
        evening = document.data
        assert len({who["name"][0] for who in (*evening["cast"], *evening["prophets"])}) == 10


def test_no_rules_come_between_two_entries():
    for document in many("empire", 30, 150):
        bands = empire_page(document.data, 560, 730, "pdf", "page", True)
        keyed = [n for n, band in enumerate(bands) if any(block.anchor for block in band.left)]
        assert keyed[-1] - keyed[0] == len(keyed) - 1
