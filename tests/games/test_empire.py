import re
from itertools import combinations

import pytest

from gen.errors import UserError
from gen.games.empire.placing import Outcome, adjustments, outcome, placings
from gen.tables.library import Library
from tests.helpers import make, seeds, texts

THEMES = [row.text.lower() for row in Library()["empire/theme"].rows]


def tags_drawn(document):
    return {tag for origin in document.origins for tag in origin.get("row", {}).get("tags", ())}


def test_all_190_pairs_have_a_plot_of_their_own():
    titles = {make("empire", themes=f"{a},{b}").title for a, b in combinations(THEMES, 2)}
    assert len(titles) == 190


def test_the_ladder_takes_its_first_step_from_the_first_theme():
    tables = {origin["part"]: origin.get("table") for origin in make("empire", themes="War and mars").origins}
    assert (tables["ladder.small.0"], tables["ladder.large.0"]) == ("empire/war/small", "empire/mars/large")


def test_no_excluded_theme_is_drawn():
    for seed in seeds(150):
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
